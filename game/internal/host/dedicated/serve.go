// Package dedicated runs a match in real time without a window, with its console on standard input.
package dedicated

import (
	"context"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/pace"
)

// Serve steps a match until ctx ends or the operator quits. Between ticks it runs the operator's commands, and reloads the
// settings for each signal on reloads. It calls begin once, when the first player has joined.
func Serve(ctx context.Context, m *match.Match, operator *Operator, reloads <-chan os.Signal, log *slog.Logger, begin func()) error {
	const (
		mostBehind = 10 * unit.TickLength // after a longer stall, catching up would make the tanks jump
		doze       = 4 * unit.TickLength  // more sleep for an empty server, which waking up costs more than its ticks do
	)
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	go operator.read(ctx, quit)
	defer operator.answers.Close() // so that they come before the last lines of the log
	begin = sync.OnceFunc(begin)

	pacer, last := pace.Pacer{Tick: unit.TickLength, Limit: mostBehind}, time.Now()
	timer := time.NewTimer(unit.TickLength)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case do := <-operator.requests:
			do(m.Server.Console())
		case <-reloads:
			reload(m.Server.Console(), log)
		case <-timer.C:
			now := time.Now()
			for range pacer.Due(now.Sub(last)) {
				if err := m.Step(); err != nil {
					return err
				}
				if m.Server.HasPlayers() {
					begin()
				}
			}
			last = now
			next := now.Add(pacer.Remaining())
			if m.Server.Empty() {
				next = next.Add(doze)
			}
			timer.Reset(time.Until(next))
		}
	}
}

// reload logs only the outcome, since the server itself logs what changes.
func reload(c *console.Console, log *slog.Logger) {
	if err := c.Run(console.Caller{Slot: rules.Nobody, Print: func(string) {}}, "reload"); err != nil {
		log.Warn("reload", "result", err)
		return
	}
	log.Info("reload", "result", "Reloaded.")
}
