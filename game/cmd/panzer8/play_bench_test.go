//go:build cgo

package main_test

import (
	"image"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/testkit/xvfbtest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// BenchmarkLargestMap times the way from starting the program to the first frame of battle on the largest map. Looking at the
// screen adds up to a tenth of a second. The memory is the peak after ten more seconds at eight times the speed.
func BenchmarkLargestMap(b *testing.B) {
	g := newGame(b)
	largest := slices.MaxFunc(g.set.MapNames(), func(one, other string) int { return g.area(one) - g.area(other) })
	for b.Loop() {
		program := g.start(nil, "--map", largest, "--bots", "3")
		g.awaitBattle()
		b.StopTimer()
		g.AwaitWindow("panzer8")
		g.Key("Prior", "Prior", "Prior")
		time.Sleep(10 * time.Second)
		b.ReportMetric(float64(program.PeakMemory())/1e6, "peak-MB")
		program.Signal(os.Interrupt)
		program.Wait()
		b.StartTimer()
	}
}

func (g *game) area(mapName string) int {
	info, err := g.set.MapInfo(mapName)
	require.NoError(g.tb, err)
	return info.Width * info.Height
}

// BenchmarkCPUAgainstNetPanzer lets each client in turn watch 120 tanks of its own that fire as fast as they can, served over
// loopback. Both draw 50 frames a second.
func BenchmarkCPUAgainstNetPanzer(b *testing.B) {
	netpanzer, err := exec.LookPath("/usr/games/netpanzer")
	if err != nil {
		b.Skip("NetPanzer is not installed")
	}
	g := newGame(b)
	for b.Loop() {
		theirs := g.watchFiring("netpanzer", func(address string) *xvfbtest.Program {
			home := b.TempDir()
			g.write(filepath.Join(home, ".netpanzer/config/client.cfg"),
				"video.width = 1024", "video.height = 768", "server.public = false", `server.bindaddress = "127.0.0.1"`)
			return g.RunAt(home, netpanzer, "--master_server=none", "--connect="+address)
		})
		ours := g.watchFiring("panzer8", func(address string) *xvfbtest.Program {
			return g.start([]string{"video.maxfps = 50"}, "--connect="+address)
		})
		b.ReportMetric(100*theirs, "netpanzer-%CPU")
		b.ReportMetric(100*ours, "panzer8-%CPU")
		b.ReportMetric(ours/theirs, "ratio")
	}
}

// watchFiring returns the share of a core that a client uses, and leaves a picture of what it showed.
func (g *game) watchFiring(name string, join func(address string) *xvfbtest.Program) float64 {
	const tanks, warmUp, sample = 120, 15 * time.Second, 15 * time.Second
	settings := settings.Defaults()
	require.NoError(g.tb, settings.Assign("server.public=false", "server.bindaddress=127.0.0.1", "game.maxplayers=2",
		"game.maxunits=240", "game.powerups=false", "game.unit_spawnlist=12,12,12,12,12,12,12,12,12,12"))
	settings.Server.Port = 0
	host, err := server.New(server.Options{Settings: settings, Data: g.set, Map: "Two clans", Log: slog.New(slog.DiscardHandler)})
	require.NoError(g.tb, err)
	defer host.Close()
	address, err := host.Listen()
	require.NoError(g.tb, err)

	observer := client.Watch(host.AddObserver(), client.Options{Levels: g.set.Level})
	ticker := time.NewTicker(unit.TickLength)
	defer ticker.Stop()
	serve := func(span time.Duration) {
		for range span / unit.TickLength {
			<-ticker.C
			host.Step()
			require.NoError(g.tb, observer.Step())
			orderFire(host, observer.World)
		}
	}

	program := join(address.String())
	for seconds := 0; len(observer.World.Units) < tanks; seconds++ {
		require.Less(g.tb, seconds, 60, "%s never joined", name)
		serve(time.Second)
		g.Move(image.Pt(315, 184)) // onto a flag of NetPanzer's picker
		g.Xdotool("mousedown", "1", "sleep", "0.1", "mouseup", "1")
	}
	serve(warmUp)
	before, start := program.CPUTime(), time.Now()
	serve(sample)
	share := float64(program.CPUTime()-before) / float64(time.Since(start))
	g.tb.Logf("%s showed %s", name, pictest.Keep(g.tb, name, g.Screenshot()))
	require.Len(g.tb, observer.World.Units, tanks)
	program.Signal(os.Kill)
	program.Wait()
	return share
}

// orderFire aims every loaded gun where it hurts nobody: shells between two tanks, and missiles, which scatter, beside them all.
func orderFire(host *server.Server, w *world.World) {
	for i := range w.Units {
		u := &w.Units[i]
		if w.Tick < u.LoadedAt() || (w.Tick+unit.Tick(i))%unit.Second != 0 {
			continue
		}
		aim := u.At.Add(terrain.Pixel{X: 3 * terrain.TileSize})
		if w.Profiles[u.Type].Weapon != unit.Shell {
			aim.X = w.Units[0].At.X - 15*terrain.TileSize
		}
		host.Sim().Order(u.Owner, rules.Order{Unit: u.ID, Command: rules.CommandFire, Point: aim})
	}
}
