package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the program on the tests' PATH as panzer8.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"panzer8": main}) }
