package main

import (
	"context"
	"errors"
)

func runDedicated(context.Context, *program) error {
	return errors.New("a browser cannot open a port, so it cannot be a server")
}
