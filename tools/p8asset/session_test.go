package main

import (
	"context"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnInterruptDoesNotWaitForTheCommand(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	err := newSession(ctx, settings{}, io.Discard, io.Discard).runInterruptibly(func(*session) error {
		interrupt()
		<-t.Context().Done()
		return nil
	})
	assert.ErrorIs(t, err, context.Canceled)
}
