package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestReplayFlags(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/replay", Setup: func(env *testscript.Env) error {
		env.Setenv("XDG_CONFIG_HOME", env.WorkDir)
		return nil
	}})
}
