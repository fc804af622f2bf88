package standin

import "time"

// kicks is the rules by which the real server drops a client, and the messages that would crash its other clients.
type kicks struct {
	key    byte // the latest
	styles int

	frames, burst, spam int
	named, flagged      bool
	lastFrame, lastTalk time.Duration
	loopBegan           time.Duration
	inLoop              int
}

// hear judges a frame that came at some time since the connection began.
func (k *kicks) hear(at time.Duration, m message) error {
	if at-k.loopBegan >= loop {
		k.loopBegan, k.inLoop = at, 0
	}
	if k.inLoop++; k.inLoop >= ring {
		return faultf("%d frames at once", ring)
	}
	if len(m) == 2 {
		return nil
	}
	k.frames++
	k.named = k.named || k.frames == 2 && len(m) == 304
	switch {
	case at-k.lastFrame >= 125*time.Millisecond:
		k.burst = 0
	case len(m) > 27:
		k.burst++
	}
	k.lastFrame = at
	switch {
	case k.frames == 1 && len(m) != 39:
		return faultf("an opening of %d bytes", len(m))
	case k.burst > 18:
		return faultf("a burst of long frames")
	case m.kind() == keyAck && m[2] != k.key:
		return faultf("key %d, where the latest is %d", m[2], k.key)
	case m.kind() == styleUpdate && (int(m[2]) >= k.styles || k.flagged):
		return faultf("style %d, past the list or after the flag", m[2])
	case m.kind() == flagUpdate, m.kind() == chatRequest && (m[2] == 1 || m[2] == 3):
		return k.talk(at, m)
	}
	return nil
}

func (k *kicks) talk(at time.Duration, m message) error {
	if at-k.lastTalk >= 600*time.Millisecond {
		k.spam = 0
	}
	k.spam, k.lastTalk, k.flagged = k.spam+1, at, k.flagged || m.kind() == flagUpdate
	switch {
	case !k.named:
		return faultf("talk before a name")
	case k.spam >= 8:
		return faultf("spam")
	}
	return nil
}
