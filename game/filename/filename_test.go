package filename_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/filename"
)

func TestSpellingsOfOneNameFoldAlike(t *testing.T) {
	assert.Equal(t, filename.Fold("Gr\u00FCn.npm"), filename.Fold("GRU\u0308N.NPM"))
	assert.NotEqual(t, filename.Fold("Grün"), filename.Fold("Grun"))
}

func TestSoundGroup(t *testing.T) {
	for file, want := range map[string]string{"my_mod/expl_1.wav": "expl", "sound/Hit.2.WAV": "Hit", "horn": "horn"} {
		assert.Equal(t, want, filename.SoundGroup(file))
	}
}
