package main

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/panzer8/panzer8/game/internal/host/match"
)

func TestSimulate(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/simulate", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// statehash FILE saves the state_hash that the last command printed.
		"statehash": func(script *testscript.TestScript, _ bool, args []string) {
			var report match.Report
			script.Check(json.Unmarshal([]byte(script.ReadFile("stdout")), &report))
			script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(report.StateHash), 0o600))
		},
	}})
}
