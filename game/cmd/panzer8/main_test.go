package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the program on the tests' PATH as panzer8.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"panzer8": main}) }

func TestCommandLine(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/commandline", Setup: func(env *testscript.Env) error {
		env.Setenv("HOME", env.WorkDir)
		env.Setenv("XDG_CONFIG_HOME", env.WorkDir)
		return nil
	}})
}
