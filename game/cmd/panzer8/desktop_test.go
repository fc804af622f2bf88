package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWithoutAConsoleErrorsAndAnswersAppearInABox(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	var nowhere *os.File
	var redirected strings.Builder
	for _, c := range []struct {
		args string
		out  io.Writer
		code int
		box  string
	}{
		{"--data=builtin --map=Atlantis", nowhere, exitFailure, `unknown map "Atlantis"`},
		{"--nonsense", nowhere, exitUsage, "--nonsense"},
		{"-d --master_server=none --set=server.bindaddress=127.0.0.1", nowhere, exitFailure, "panzer8.com"},
		{"-b 127.0.0.1:1", nowhere, exitFailure, "panzer8.com"},
		{"--protocol", nowhere, 0, "1122"},
		{"--protocol", &redirected, 0, ""},
	} {
		var shown string
		code := runWithoutConsole(t.Context(), strings.Fields(c.args), c.out, func(text string, failure bool) {
			shown = text
			assert.Equal(t, c.code != 0, failure, c.args)
		})
		assert.Equal(t, c.code, code, c.args)
		assert.Contains(t, shown, c.box, c.args)
		assert.Equal(t, c.box == "", shown == "", c.args)
	}
	assert.Equal(t, "1122\n", redirected.String())
}
