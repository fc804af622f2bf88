package promises

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/settings"
)

var listInto = flag.String("list-into", "", "write today's flags, settings and JSON fields into this file, for a release")

func TestReleasedFlagsSettingsAndFieldsStay(t *testing.T) {
	for _, dir := range releases(t) {
		offered := slices.Concat(flagsOf(t, "panzer8"), flagsOf(t, "p8asset"), flagsOf(t, "p8bench"), settingKeys(), jsonFields(t, dir))
		if *listInto != "" {
			slices.Sort(offered)
			require.NoError(t, os.WriteFile(*listInto, []byte(strings.Join(slices.Compact(offered), "\n")+"\n"), 0o644))
		}
		released := strings.Split(strings.TrimSpace(read(t, dir, "interface.txt")), "\n")
		assert.Empty(t, slices.DeleteFunc(released, func(line string) bool { return slices.Contains(offered, line) }), "released, and now gone")
	}
}

// flagsOf lists the flags of a program and of each of its commands, as its help has them.
func flagsOf(t *testing.T, program string, command ...string) (lines []string) {
	t.Helper()
	help := string(run(t, program, append(command, "--help")...))
	name := strings.Join(append([]string{program}, command...), " ")
	for _, found := range regexp.MustCompile(`(?m)^ {2,6}(?:(-\w), )?(--[\w-]+)`).FindAllStringSubmatch(help, -1) {
		for _, spelling := range found[1:] {
			lines = append(lines, strings.TrimSpace(name+" "+spelling))
		}
	}
	if _, commands, found := strings.Cut(help, "\nCommands:\n"); found && command == nil {
		for _, found := range regexp.MustCompile(`(?m)^  ([a-z]+(?: [a-z]+)?)  `).FindAllStringSubmatch(commands, -1) {
			lines = append(lines, flagsOf(t, program, strings.Fields(found[1])...)...)
		}
	}
	return lines
}

func settingKeys() (lines []string) {
	for _, setting := range settings.Defaults().All() {
		lines = append(lines, "setting "+setting.Key)
	}
	return lines
}

// jsonFields runs each command that prints JSON, on a release's files, and lists the fields with their types.
func jsonFields(t *testing.T, dir string) (lines []string) {
	t.Helper()
	replay, assets := filepath.Join(dir, "match.p8r"), t.TempDir()
	run(t, "p8asset", "--data", "builtin", "export", "wads/netp.act", "units/profiles/Titan.upf", "sound/hit_1.wav", "-o", assets)
	run(t, "p8asset", "--data", "builtin", "table", "Brighten", "-o", assets+"/wads/Brighten.tbl")
	described := []string{"p8asset", "info", "--json"}
	for _, pattern := range []string{dir + "/sprite/*.pak", dir + "/sprite/sheet/*", dir + "/map/Small.*", dir + "/map/*/*", assets + "/*/*.*", assets + "/units/*/*"} {
		paths, err := filepath.Glob(pattern)
		require.NoError(t, err)
		described = append(described, paths...)
	}
	for name, command := range map[string][]string{
		"simulate": {"panzer8", "--simulate", "50"},
		"summary":  {"panzer8", "--replay", replay, "--summary"},
		"timedemo": {"panzer8", "--replay", replay, "--timedemo", "--to", "0.1"},
		"p8bench":  {"p8bench", "--json", "--parts", "bodies", "--tanks", "1", "--size", "64x64", "--time", "1ms"},
		"info":     described,
		"check":    {"p8asset", "check", "--json", filepath.Join(dir, "map")},
	} {
		output, complaint, _ := try(t, command[0], append(command[1:], "--data", "builtin")...) // check fails when it finds a fault
		require.NotEmpty(t, output, "%s: %s", name, complaint)
		lines = append(lines, fieldsOf(t, "json "+name+" ", output)...)
	}
	return lines
}

// fieldsOf lists the leaves of a JSON value, such as ".players[].kills: number".
func fieldsOf(t *testing.T, path string, value json.RawMessage) (lines []string) {
	t.Helper()
	switch bytes.TrimSpace(value)[0] {
	case '{':
		var object map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(value, &object))
		for key, field := range object {
			lines = append(lines, fieldsOf(t, fmt.Sprintf("%s.%s", path, key), field)...)
		}
	case '[':
		var list []json.RawMessage
		require.NoError(t, json.Unmarshal(value, &list))
		lines = append(lines, path+": list")
		for _, item := range list {
			lines = append(lines, fieldsOf(t, path+"[]", item)...)
		}
	case '"':
		lines = append(lines, path+": text")
	case 't', 'f':
		lines = append(lines, path+": switch")
	case 'n':
		lines = append(lines, path+": null")
	default:
		lines = append(lines, path+": number")
	}
	return lines
}
