package window

import (
	"syscall/js"
	"time"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/internal/dom"
)

// eventQueue carries events from the page's handlers to the program. Nil asks it to look at the window again.
type eventQueue struct {
	events []input.Event
	woken  chan struct{}
}

func (q *eventQueue) push(event input.Event) {
	q.events = append(q.events, event)
	signal(q.woken)
}

func (q *eventQueue) next(wait time.Duration) (event input.Event, ok bool) {
	if len(q.events) == 0 && wait > 0 {
		drain(q.woken)
		select {
		case <-q.woken:
		case <-time.After(wait):
		}
	}
	if len(q.events) == 0 {
		return nil, false
	}
	event, q.events = q.events[0], q.events[1:]
	return event, true
}

func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

func drain(from <-chan struct{}) {
	select {
	case <-from:
	default:
	}
}

// A hidden page gets no animation frames, and its timers fire as seldom as once a minute. Those of a worker are left alone.
// Each of its messages also lets Go run the timers that are due.
const heartbeatScript = "setInterval(() => postMessage(0), 50)"

// frameClock paces frames by the display, and by a heartbeat while the page is hidden.
type frameClock struct {
	ticked    chan struct{}
	tick      js.Func
	request   js.Value // of the animation frame last asked for
	heartbeat js.Value // the worker, while the page is hidden
	due       time.Time
}

func (c *frameClock) open(listeners *dom.Listeners, queue *eventQueue) {
	c.ticked = make(chan struct{}, 1)
	c.tick = listeners.Func(func(js.Value) { signal(c.ticked) })
	follow := func(js.Value) {
		hidden := dom.Document().Get("hidden").Bool()
		c.setHeartbeat(hidden)
		queue.push(input.HiddenEvent{Hidden: hidden})
		signal(c.ticked) // at once: a page that is being closed has no other chance
	}
	listeners.On(dom.Document(), "visibilitychange", follow)
	// A page that is left is hidden only at the last moment, when what the program saves may no longer be stored.
	listeners.On(js.Global(), "beforeunload", func(event js.Value) {
		queue.push(input.HiddenEvent{Hidden: true})
		follow(event) // it may yet stay
	})
	if dom.Document().Get("hidden").Bool() {
		follow(js.Undefined())
	}
}

func (c *frameClock) setHeartbeat(on bool) {
	if c.heartbeat.Truthy() {
		c.heartbeat.Call("terminate")
		c.heartbeat = js.Undefined()
	}
	if on {
		c.heartbeat = js.Global().Get("Worker").New(dom.BlobURL([]byte(heartbeatScript), "text/javascript"))
		c.heartbeat.Set("onmessage", c.tick)
	}
}

// await waits for the next frame, and for as many more as it takes to keep an average interval.
func (c *frameClock) await(interval time.Duration) {
	const early = 2 * time.Millisecond // frames do not come on the dot
	for waiting := true; waiting; waiting = !c.heartbeat.Truthy() && time.Until(c.due) > early {
		drain(c.ticked)
		if !c.heartbeat.Truthy() {
			c.request = js.Global().Call("requestAnimationFrame", c.tick)
		}
		<-c.ticked
		js.Global().Call("cancelAnimationFrame", c.request)
	}
	if c.due = c.due.Add(interval); time.Since(c.due) > 0 {
		c.due = time.Now()
	}
}

func (c *frameClock) close() { c.setHeartbeat(false) }
