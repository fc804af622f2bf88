package app

import (
	"log/slog"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/sound/speaker"
)

// audio plays a mixer as the settings say. The device is opened when sound is first wanted, and tried only once.
type audio struct {
	mixer   *sound.Mixer
	log     *slog.Logger
	speaker *speaker.Speaker
	tried   bool
}

func (a *audio) follow(settings settings.Sound) {
	effects, music := settings.EffectsVolume, settings.MusicVolume
	if !settings.Enable {
		effects = 0
	}
	if !settings.Enable || !settings.Music {
		music = 0
	}
	a.mixer.SetVolume(effects, music)
	if !settings.Enable || a.tried {
		return
	}
	a.tried = true
	a.mixer.PlayTheme()
	var err error
	if a.speaker, err = speaker.Open(a.mixer.Stream()); err != nil {
		a.log.Warn("going on without sound", "error", err)
	}
}

func (a *audio) close() {
	if a.speaker == nil {
		return
	}
	if err := a.speaker.Close(); err != nil {
		a.log.Warn("the sound had stopped", "error", err)
	}
}
