package speaker

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"syscall/js"
	"time"

	"github.com/panzer8/panzer8/game/sound"
)

const (
	chunkLength = time.Second / 40
	// The stream is mixed ahead of the ear, on the thread that also draws. A gap shows that this machine needs a longer lead.
	firstLead, leadStep, longestLead = 0.08, 0.02, 0.2 // seconds
	// The rates that every browser takes.
	lowestRate, highestRate = 8000, 96000
)

// Speaker lines short buffers up on the clock of Web Audio. Unlike a worklet, that works on pages without TLS.
// The context has the mixer's rate, so the buffers join sample for sample.
type Speaker struct {
	context    js.Value
	follow     js.Func
	stop, done chan struct{}

	next int     // the frame of the context's clock at which the next buffer starts
	lead float64 // in seconds
}

// wakingEvents returns those after which a browser may allow sound, or the page may have been hidden.
func wakingEvents() []string {
	return []string{"pointerdown", "pointerup", "keydown", "visibilitychange"}
}

// Open starts playing the mixer's stream. It is heard from the user's first click or key, and not while the page is hidden.
func Open(mixer *sound.Mixer) (*Speaker, error) {
	class, document := js.Global().Get("AudioContext"), js.Global().Get("document")
	if !class.Truthy() {
		return nil, errors.New("no audio device: there is no Web Audio here")
	}
	if rate := mixer.Rate(); rate < lowestRate || rate > highestRate {
		return nil, fmt.Errorf("no audio device: a browser plays %d to %d frames a second, not %d", lowestRate, highestRate, rate)
	}
	s := &Speaker{
		context: class.New(map[string]any{"sampleRate": mixer.Rate()}),
		stop:    make(chan struct{}), done: make(chan struct{}), lead: firstLead,
	}
	s.follow = js.FuncOf(func(js.Value, []js.Value) any {
		if document.Get("hidden").Bool() {
			return s.context.Call("suspend")
		}
		return s.context.Call("resume")
	})
	for _, event := range wakingEvents() {
		document.Call("addEventListener", event, s.follow)
	}
	go s.feed(mixer)
	return s, nil
}

// Close stops the sound. Closing a nil or closed Speaker does nothing.
func (s *Speaker) Close() error {
	if s == nil || s.context.IsUndefined() {
		return nil
	}
	close(s.stop)
	<-s.done
	for _, event := range wakingEvents() {
		js.Global().Get("document").Call("removeEventListener", event, s.follow)
	}
	s.follow.Release()
	s.context.Call("close")
	s.context = js.Undefined()
	return nil
}

func (s *Speaker) feed(mixer *sound.Mixer) {
	defer close(s.done)
	rate := mixer.Rate()
	frames := make([]sound.Frame, rate/int(time.Second/chunkLength))
	encoded := make([]byte, 0, 2*len(frames)*sampleBytes)
	ticker := time.NewTicker(chunkLength / 2)
	defer ticker.Stop()
	for {
		for s.hungry(rate) {
			mixer.Mix(frames)
			s.play(appendChannels(encoded, frames), rate)
		}
		select {
		case <-s.stop:
			return
		case <-ticker.C:
		}
	}
}

// hungry reports whether less than the lead is lined up.
func (s *Speaker) hungry(rate int) bool {
	if s.context.Get("state").String() != "running" {
		return false
	}
	now := s.context.Get("currentTime").Float()
	ahead := float64(s.next)/float64(rate) - now
	if ahead <= 0 {
		const stall = -0.1 // as for loading, which no lead would have bridged
		if s.next > 0 && ahead > stall {
			s.lead = min(s.lead+leadStep, longestLead)
		}
		s.next = int((now + chunkLength.Seconds()) * float64(rate))
	}
	return ahead < s.lead
}

const sampleBytes = 4

func (s *Speaker) play(channels []byte, rate int) {
	size := len(channels) / 2
	buffer := s.context.Call("createBuffer", 2, size/sampleBytes, rate)
	for channel := range 2 {
		samples := buffer.Call("getChannelData", channel)
		bytes := js.Global().Get("Uint8Array").New(samples.Get("buffer"), samples.Get("byteOffset"), size)
		js.CopyBytesToJS(bytes, channels[channel*size:])
	}
	source := s.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", s.context.Get("destination"))
	source.Call("start", float64(s.next)/float64(rate))
	s.next += size / sampleBytes
}

// appendChannels writes all left samples and then all right ones, as 32-bit floats.
func appendChannels(encoded []byte, frames []sound.Frame) []byte {
	for _, frame := range frames {
		encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(float32(frame.Left)/-math.MinInt16))
	}
	for _, frame := range frames {
		encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(float32(frame.Right)/-math.MinInt16))
	}
	return encoded
}
