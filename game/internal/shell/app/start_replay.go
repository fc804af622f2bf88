package app

import (
	"context"
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/unit"
)

// Watch goes straight into a replay, at a tick. The replay must have been loaded from the data in use.
func (n *Navigator) Watch(r *replay.Replay, from unit.Tick) error {
	screen, err := n.newPlayback(r, from)
	if err == nil {
		n.env.Nodes.Start(screen)
	}
	return err
}

// LoadReplay reads a replay behind the Loading screen, and plays it.
func (n *Navigator) LoadReplay(entry replay.Entry) {
	n.Menus.Load(entry.Name(), n.Menus.ShowReplays, func(ctx context.Context, report func(string, int)) (menus.Loaded, error) {
		set, err := n.env.DataFor(entry.Data)
		if err != nil {
			return menus.Loaded{}, err
		}
		r, err := replay.Open(ctx, entry.File, set, func(percent int) { report("Reading the replay", percent) })
		if errors.Is(err, replay.ErrMap) && entry.Data != set.Base() && entry.Data != data.Custom {
			err = fmt.Errorf("%w. Choose that data in the Options", err)
		}
		return n.loadedOn(set, nil, func() (node.Node, error) { return n.newPlayback(r, 0) }), err
	})
}
