package unit_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/unit"
)

const rhinoFile = `hitpoints =  900;
Attack = 120
reload = "45"
bodysprite = "units/pics/pak/RhinHNSD.pak"
weapon = "QuadMissile"
paint = "unknown keys are skipped"
hitpoints = 950`

func TestDecodeProfileFillsInDefaults(t *testing.T) {
	got, err := unit.DecodeProfile(strings.NewReader(rhinoFile), "Rhino")
	require.NoError(t, err)
	assert.Equal(t, unit.Profile{
		Name: "Rhino", HitPoints: 950, Damage: 120, Reload: 45, BuildTime: 60, Range: 10, GuardRange: 10,
		SpeedRate: 16, SpeedFactor: 2, BoxSize: 40, Weapon: unit.QuadMissile, Hull: "units/pics/pak/RhinHNSD.pak",
	}, got)
	require.NoError(t, got.Validate())
	assert.Equal(t, unit.Bullet, unit.ParseWeapon("LASER"))
}

func TestAProfileAsTypedOnWindows(t *testing.T) {
	p, err := unit.DecodeProfile(strings.NewReader("# mine\r\n"+`image = "art\new.bmp" bodysprite = "units\\a.pak"`), "A")
	require.NoError(t, err)
	assert.Equal(t, []string{"art/new.bmp", "units/a.pak"}, []string{p.Portrait, p.Hull})
}

func TestBadProfilesNameTheKey(t *testing.T) {
	for text, want := range map[string]string{
		"\nattack = 1.5":   `line 2: attack must be a whole number, not "1.5"`,
		"weapon = SHELL":   "line 1: weapon must be text in quotes",
		"hitpoints = 0":    "hitpoints is 0; it must be 1 to 32767",
		"reload = 256":     "reload is 256; it must be 0 to 255",
		"range = 90000":    "range is 90000; it must be 0 to 65535",
		"speed_rate = 0":   "speed_rate is 0",
		"speed_factor = 0": "speed_factor is 0",
		"speed_factor = 3": "it must divide 32",
		"image = '" + strings.Repeat("x", 256) + "'": "image has 256 bytes",
	} {
		p, err := unit.DecodeProfile(strings.NewReader(text), "Rhino")
		if err == nil {
			err = p.Validate()
		}
		assert.ErrorContains(t, err, want)
	}
}

func FuzzDecodeProfile(f *testing.F) {
	f.Add(rhinoFile)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := unit.DecodeProfile(strings.NewReader(text), "Rhino")
		if err != nil || p.Validate() != nil {
			return
		}
		var file bytes.Buffer
		require.NoError(t, unit.EncodeProfile(&file, p))
		again, err := unit.DecodeProfile(&file, "Rhino")
		require.NoError(t, err)
		assert.Equal(t, p, again)
	})
}

func TestAPathMayTakeADetour(t *testing.T) {
	for _, typed := range []string{`./units/a.pak`, `.\units\a.pak`, `units//pics/../a.pak`} {
		p, err := unit.DecodeProfile(strings.NewReader(`bodysprite = "`+typed+`"`), "Rhino")
		require.NoError(t, err)
		assert.Equal(t, "units/a.pak", p.Hull, typed)
	}
}
