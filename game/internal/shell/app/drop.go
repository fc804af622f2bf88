package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/save"
	"github.com/panzer8/panzer8/game/internal/modding"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/gfx/input"
)

const largestDrop = 128 << 20

// OpenDropped opens a replay, a saved game or a mod. During a game it asks first.
func (n *Navigator) OpenDropped(drop input.DropEvent) {
	fail := func(err error) {
		if err != nil {
			n.env.ShowProblem("Not opened", err.Error())
		}
	}
	open, err := n.examine(drop)
	switch {
	case err != nil:
		fail(err)
	case n.seated == nil:
		fail(open())
	default:
		n.env.Confirm(fmt.Sprintf("Leave this game, and open %s?", drop.Name), "Open", func() {
			n.env.Nodes.CloseOverlay()
			fail(open())
		}, n.env.Nodes.CloseOverlay)
	}
}

// examine goes by a file's content, since downloading and sending often change a name, and returns what opens it.
func (n *Navigator) examine(drop input.DropEvent) (open func() error, err error) {
	content, err := readDropped(drop)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", drop.Name, err)
	}
	file, extension := userdir.Holding(drop.Name, content), strings.ToLower(filepath.Ext(drop.Name))
	if listing, err := replay.Describe(file); !errors.Is(err, replay.ErrNotReplay) || extension == replay.Extension {
		return func() error {
			n.LoadReplay(replay.Entry{File: file, Listing: listing})
			return nil
		}, err
	}
	if _, err := save.Describe(file); err == nil || extension == save.Extension {
		return func() error { return n.Resume(file) }, err
	}
	if extension != ".zip" {
		return nil, fmt.Errorf("%s is not a replay (%s), a saved game (%s) or a mod (.zip)", drop.Name, replay.Extension, save.Extension)
	}
	mods := n.mods.with(droppedMod{drop.Name, content})
	return func() error {
		*n.mods = mods
		n.ChangeData(func(m *menus.Menus) {
			m.ShowMain()
			m.ShowProblem("Mod in use", drop.Name+" lies over the game's data until panzer8 is closed.")
		})
		return nil
	}, mods.try(n.env.Services)
}

func readDropped(drop input.DropEvent) ([]byte, error) {
	file, err := drop.File.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, largestDrop+1))
	if len(content) > largestDrop {
		err = fmt.Errorf("larger than %d MiB, the limit for a dropped file", largestDrop>>20)
	}
	return content, err
}

// droppedMods lie over the data for the rest of the run, the latest on top. They are not installed, so a bad one does no lasting harm.
type droppedMods struct {
	beneath func() (*data.Set, error)
	zips    []droppedMod
}

type droppedMod struct {
	name    string
	content []byte
}

// with returns the mods and another, which takes the place of one of the same name.
func (m *droppedMods) with(mod droppedMod) droppedMods {
	others := slices.DeleteFunc(slices.Clone(m.zips), func(old droppedMod) bool { return old.name == mod.name })
	return droppedMods{beneath: m.beneath, zips: append(others, mod)}
}

func (m *droppedMods) openData() (*data.Set, error) {
	set, err := m.beneath()
	if err != nil {
		return nil, err
	}
	for _, mod := range m.zips {
		if err := set.AddZip(mod.name, mod.content); err != nil {
			return nil, errors.Join(err, set.Close())
		}
	}
	return set, nil
}

// try reports what would keep the screens from starting on the mods.
func (m *droppedMods) try(services kit.Services) (err error) {
	if services.Data, err = m.openData(); err != nil {
		return err
	}
	defer services.Data.Close()
	_, err = kit.NewEnv(services)
	return cmp.Or(modding.Fault(services.Data.Mods()[0]), err)
}
