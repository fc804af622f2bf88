package promises

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// importRule forbids some packages to import others. Names are regular expressions, with "@" for game/internal/.
type importRule struct{ importer, imported, soThat string }

// importRules are those of docs/architecture.md.
func importRules() []importRule {
	return []importRule{
		{`@rules`, `@.*`, "both sides can share it"},
		{`@sim(/.*)?`, `@(net/.*|settings|console|keyfile)|.*/gopher-lua.*|gfx/input`, "the rules can be saved, and spoken in any protocol"},
		{`@net/wire`, `@sim(/.*)?|gfx(/.*)?`, "it holds bytes and nothing else"},
		{`@(player|view)/.*`, `@sim|@host/.*|@shell/.*`, "a client knows only what messages tell it"},
		{`@host/.*`, `@(view|shell)/.*`, "a server needs no screen"},
		{`(gfx|pak|palette|font)(/.*)?`, `game/.*`, "the engine serves any game"},
	}
}

func TestLayersImportOnlyWhatTheyMay(t *testing.T) {
	imports := listImports(t)
	for _, rule := range importRules() {
		importers := 0
		for name := range imports {
			if !matches(rule.importer, name) {
				continue
			}
			importers++
			for imported, through := range reach(imports, name) {
				assert.False(t, matches(rule.imported, imported), "%s reaches %s through %s; it must not, so that %s", name, imported, through, rule.soThat)
			}
		}
		assert.Positive(t, importers, "no package is named %s", rule.importer)
	}
}

func TestBackEndsAndTestHelpersStayInTheirPlaces(t *testing.T) {
	for name, imported := range listImports(t) {
		for _, other := range imported {
			if other == "syscall/js" {
				assert.True(t, matches(`gfx/window|gfx/internal/dom|game/sound/speaker|@browser/(bridge|page)|@net/transport`, name), "%s imports %s", name, other)
			}
			if matches(`.*/go-sdl2/.*|C`, other) {
				assert.True(t, matches(`gfx/window(/.*)?|game/sound/speaker|tools/p8bench/internal/peers`, name), "%s imports %s", name, other)
			}
			if matches(`@testkit/.*`, other) {
				assert.True(t, matches(`@testkit/.*`, name), "%s imports %s", name, other)
			}
		}
	}
}

func matches(pattern, name string) bool {
	return regexp.MustCompile("^(" + pattern + ")$").MatchString(name)
}

// listImports returns what each package of the module imports, here or in a browser, leaving out its tests.
func listImports(t *testing.T) map[string][]string {
	t.Helper()
	const module = "github.com/panzer8/panzer8/"
	imports := map[string][]string{}
	for tags, system := range map[string][]string{"peers": nil, "webdata": {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.CommandContext(t.Context(), "go", "list", "-tags", tags, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		list.Dir, list.Env = root, append(os.Environ(), system...)
		output, err := list.Output()
		require.NoError(t, err)
		for line := range strings.Lines(strings.NewReplacer(module+"game/internal/", "@", module, "").Replace(string(output))) {
			names := strings.Fields(line)
			imports[names[0]] = append(imports[names[0]], names[1:]...)
		}
	}
	return imports
}

// reach returns what a package imports, itself or through packages of game/internal, each with its importer. It does not
// look into public packages: game/terrain and game/unit can both draw and parse, and everybody needs their types.
func reach(imports map[string][]string, start string) (importers map[string]string) {
	importers = map[string]string{}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, name := range imports[queue[0]] {
			if _, seen := importers[name]; seen {
				continue
			}
			if importers[name] = queue[0]; strings.HasPrefix(name, "@") {
				queue = append(queue, name)
			}
		}
	}
	return importers
}

func TestTheTopLevelIsFixed(t *testing.T) {
	for name := range listImports(t) {
		assert.True(t, matches(`@.*|(gfx|pak|palette|font|game|tools|docs)(/.*)?`, name), name)
	}
}
