package script

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"slices"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/settings"
)

const (
	saveVersion = 1

	// Several times what a script within its memory needs.
	mostSavedBytes  = 32 << 20
	mostSavedValues = 2 << 20
)

// savedScript is stored in saved games, as JSON; docs/scripting.md describes it.
type savedScript struct {
	Version  int             `json:"version"`
	Digest   string          `json:"sha256"`
	Started  bool            `json:"started"`
	Lines    int             `json:"lines"`
	Briefing []Line          `json:"briefing,omitempty"`
	Failed   []string        `json:"failed,omitempty"`
	Faults   []string        `json:"faults,omitempty"`
	Lua      *lua51.Snapshot `json:"lua,omitempty"` // nil if the script failed to load
}

func digestOf(text []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))))
}

func checkSize(saved []byte) error {
	if len(saved) > mostSavedBytes || bytes.Count(saved, []byte(",")) > mostSavedValues {
		return fmt.Errorf("more than %d MiB or %d values", mostSavedBytes>>20, mostSavedValues)
	}
	return nil
}

// Save returns all that the script's later doings depend on. It is empty for a nil script.
func (m *MapScript) Save() ([]byte, error) {
	if m == nil {
		return nil, nil
	}
	state := savedScript{
		Version: saveVersion, Digest: m.digest, Started: m.briefing.over, Lines: m.box.lines,
		Briefing: m.briefing.lines, Failed: slices.Sorted(maps.Keys(m.failed)), Faults: m.box.faults,
	}
	if m.loaded {
		snapshot, err := m.box.Snapshot()
		if err != nil {
			return nil, fmt.Errorf("saving %s: %w", m.path, err)
		}
		state.Lua = &snapshot
	}
	saved, err := json.Marshal(state)
	if err = errors.Join(err, checkSize(saved)); err != nil {
		return nil, fmt.Errorf("saving %s: %w", m.path, err)
	}
	return saved, nil
}

// RestoreMapScript is like [LoadMapScript], but goes on from what [MapScript.Save] returned, and runs nothing. It refuses a
// script that is not the one that was saved, and then returns nil.
func RestoreMapScript(saved []byte, files fs.FS, name string, current *settings.Settings, round Round, seed uint64, log *slog.Logger) (*MapScript, error) {
	path := mapScriptPath(name)
	text, err := readScript(files, path) // one that cannot be read counts as empty, as it did on loading
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && len(saved) == 0:
		return nil, nil
	case missing:
		return nil, fmt.Errorf("the game was saved with the script %s, which is missing", path)
	case len(saved) == 0:
		return nil, fmt.Errorf("the game was saved without the script %s", path)
	}
	m := newMapScript(name, text, current, round, seed, log)
	state, err := decode(saved)
	if err == nil && state.Digest != m.digest {
		return nil, fmt.Errorf("%s has changed since the game was saved", path)
	}
	if err == nil {
		err = m.restore(state, mission.Source{Path: path, Text: string(text)})
	}
	if err != nil {
		return nil, fmt.Errorf("the saved state of %s cannot be used: %w", path, err)
	}
	return m, nil
}

func decode(saved []byte) (state savedScript, err error) {
	if err := checkSize(saved); err != nil {
		return state, err
	}
	switch err = json.Unmarshal(saved, &state); {
	case state.Version > saveVersion:
		err = fmt.Errorf("it has version %d, and needs a newer panzer8", state.Version)
	case err != nil:
	case state.Version != saveVersion:
		err = errors.New("it has no version")
	case state.Lines < 0 || state.Lines > savedLines || len(state.Briefing) > 2*savedLines || len(state.Faults) > keptFaults,
		state.Lua != nil && state.Lua.Instructions > savedInstructions:
		err = errors.New("it is beyond a script's limits")
	}
	return state, err
}

func (m *MapScript) restore(state savedScript, sources ...mission.Source) error {
	m.briefing.over, m.briefing.lines, m.box.lines, m.box.faults = state.Started, state.Briefing, state.Lines, state.Faults
	for _, hook := range state.Failed {
		m.failed[hook] = true
	}
	if m.loaded = state.Lua != nil; !m.loaded {
		return nil
	}
	for _, source := range sources {
		if _, err := m.box.Load([]byte(source.Text), source.Path); err != nil {
			return err
		}
	}
	return m.box.Restore(*state.Lua)
}
