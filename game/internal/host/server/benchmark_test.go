package server_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func onNetPanzerData(b *testing.B, assignments ...string) *game {
	g := prepare(b, assignments...)
	g.settings.Game.UnitProfiles = settings.Defaults().Game.UnitProfiles
	g.options.Data, g.options.Log = gametest.NetPanzer(b), nil
	return g.start()
}

// puppet is a player on a socket that keeps no world, so that 57 of them leave the processor to the server. Like NetPanzer's
// client it announces no extras.
type puppet struct {
	net.Conn
	dialect  wire.Dialect
	stream   wire.Stream
	received atomic.Int64
}

func (p *puppet) send(messages ...wire.Message) {
	var frames []byte
	for _, m := range messages {
		frames = p.dialect.AppendFrame(frames, m)
	}
	_, _ = p.Write(frames) // the benchmark counts the players at its end
}

// join returns when the puppet is in the game, and goes on counting bytes in the background.
func (p *puppet) join(name string) error {
	_, _ = p.Write(p.stream.AppendFrame(nil, p.dialect.JoinRequest("", 0)))
	for frames := bufio.NewReader(p); ; {
		message, err := p.stream.ReadFrame(frames)
		if err != nil {
			return err
		}
		switch m := message.(type) {
		case *wire.StartConnect:
			p.send(&wire.ConnectRequest{}, &wire.ClientSettings{Name: name}, &wire.SetupAck{})
		case *wire.Progress:
			if m.Stage == wire.StageDone {
				p.send(&wire.FlagUpdate{})
				go func() { _, _ = frames.WriteTo(counter{&p.received}) }()
				return nil
			}
		}
	}
}

type counter struct{ bytes *atomic.Int64 }

func (c counter) Write(bytes []byte) (int, error) {
	c.bytes.Add(int64(len(bytes)))
	return len(bytes), nil
}

// BenchmarkFullServer plays 57 clients on sockets for 20 s of real time, with over 2,000 units on the march.
// They speak the two protocols in turn.
func BenchmarkFullServer(b *testing.B) {
	g := onNetPanzerData(b, "game.mapcycle=Open War", "game.gametype=timelimit", "game.maxplayers=57", "game.maxunits=2109",
		"game.unit_spawnlist=4,4,4,4,4,4,4,3,3,3")
	address := g.listen()
	watcher := client.Watch(g.AddObserver(), client.Options{Levels: g.options.Data.Level})
	g.clients = append(g.clients, &player{Client: watcher})
	puppets := map[string]*puppet{}
	for i := range rules.MostPlayers {
		socket, err := net.Dial("tcp", address)
		require.NoError(b, err)
		defer socket.Close()
		p, name := &puppet{Conn: socket, dialect: wire.Dialect(i % 2)}, fmt.Sprint("P", i)
		puppets[name] = p
		go func() { _ = p.join(name) }()
	}
	w := watcher.World
	g.until("all have units", func() bool {
		return len(w.Players) > 0 && !slices.ContainsFunc(w.Players, func(p world.Player) bool { return p.Status != wire.Playing })
	})

	drill := drill{random: rand.New(rand.NewPCG(1, 1)), legs: map[unit.ID]leg{}}
	ticker := time.NewTicker(unit.TickLength)
	defer ticker.Stop()
	play := func() time.Duration {
		<-ticker.C
		start := time.Now()
		g.Step()
		elapsed := time.Since(start)
		require.NoError(b, watcher.Step())
		owner := rules.PlayerID(int(w.Tick) % len(puppets))
		puppets[w.Players[owner].Name].send(wire.Batch(drill.orders(w, owner))...)
		return elapsed
	}
	for range 20 * unit.Second { // until every army is under way
		play()
	}

	var steps []time.Duration
	samples, units, moving := 0, 0, 0
	puppets["P0"].received.Store(0)
	for b.Loop() {
		for range 10 {
			before := w.Clone()
			for range 2 * unit.Second {
				steps = append(steps, play())
			}
			samples, units, moving = samples+1, units+len(w.Units), moving+countMoved(before, w)
		}
	}
	require.Len(b, w.Ranking(nil), len(puppets))
	slices.Sort(steps)
	seconds := unit.Tick(len(steps)).Duration().Seconds()
	var sum time.Duration
	for _, step := range steps {
		sum += step
	}
	b.ReportMetric(sum.Seconds()*1000/float64(len(steps)), "mean-ms/tick")
	b.ReportMetric(steps[len(steps)/2].Seconds()*1000, "median-ms/tick")
	b.ReportMetric(steps[len(steps)*99/100].Seconds()*1000, "p99-ms/tick")
	b.ReportMetric(float64(puppets["P0"].received.Load())/1000/seconds, "KB/s/client")
	b.ReportMetric(float64(units/samples), "units")
	b.ReportMetric(float64(moving/samples), "moving")
}

// drill keeps every unit under way: one that nears its goal, or is held up, is sent somewhere else.
type drill struct {
	random *rand.Rand
	legs   map[unit.ID]leg
}

type leg struct{ goal, lastSeen terrain.Tile }

func (d drill) orders(w *world.World, owner rules.PlayerID) (orders []wire.Message) {
	const near, reach = 6, 60 // tiles
	ground := w.Level.Ground
	for _, u := range w.Units {
		if u.Owner != owner {
			continue
		}
		leg, started := d.legs[u.ID]
		if x, y := leg.goal.X-u.Tile.X, leg.goal.Y-u.Tile.Y; !started || leg.lastSeen == u.Tile || x*x+y*y < near*near {
			way := terrain.Tile{X: d.random.IntN(2*reach) - reach, Y: d.random.IntN(2*reach) - reach}
			leg.goal = ground.NearestReachable(u.Tile, ground.Clamp(u.Tile.Add(way)))
			orders = append(orders, &wire.Order{Unit: u.ID, Goal: leg.goal})
		}
		leg.lastSeen = u.Tile
		d.legs[u.ID] = leg
	}
	return orders
}

func countMoved(before, now *world.World) (count int) {
	for _, u := range now.Units {
		if old := before.Unit(u.ID); old != nil && old.Tile != u.Tile {
			count++
		}
	}
	return count
}

// BenchmarkHundredMapChanges compares heap and goroutines before and after. A player joins and leaves on every map.
func BenchmarkHundredMapChanges(b *testing.B) {
	g := onNetPanzerData(b, "game.mapcycle=Two clans")
	address := g.listen()
	stayer := g.joinAt(address, "Stayer")
	maps := g.options.Data.MapNames()
	visit := func(name string) {
		g.command("changelevel " + name)
		g.until(name, func() bool { return stayer.World.Level.Name == name && len(stayer.units()) > 0 })
		require.NoError(b, g.joinAt(address, "Visitor").Close())
		g.clients, stayer.received = []*player{stayer}, nil
	}
	measure := func() (heap, goroutines float64) {
		visit("Two clans")
		g.run(2 * unit.Second)
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc), float64(runtime.NumGoroutine())
	}
	visit(maps[0])
	heapBefore, goroutinesBefore := measure()
	for b.Loop() {
		for i := range 100 {
			visit(maps[i%len(maps)])
		}
	}
	heap, goroutines := measure()
	b.ReportMetric(heap/1e6, "MB")
	b.ReportMetric(heap/heapBefore, "heap-ratio")
	b.ReportMetric(goroutines/goroutinesBefore, "goroutine-ratio")
}
