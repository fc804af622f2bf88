package sheet_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/sheet"
)

func loadHero(t *testing.T, json string) (*sheet.Sheet, error) {
	t.Helper()
	files := fstest.MapFS{"art/hero.json": {Data: []byte(json)}, "art/hero.png": {Data: fixture(t, "hero.png")}}
	return sheet.LoadAseprite(files, "art/hero.json", nil)
}

func TestEveryFlavourOfAsepritesJSONGivesTheSameFrames(t *testing.T) {
	hash := string(fixture(t, "hero.json"))
	array := strings.NewReplacer(
		`"frames": {`, `"frames": [`, "\n },\n", "\n ],\n", `"hero 9.aseprite":`, "", `"hero 10.aseprite":`, "", `"hero 11.aseprite":`, "",
	).Replace(hash)
	for name, json := range map[string]string{
		"hash":             hash,
		"array":            array,
		"saved on Windows": "\uFEFF" + strings.NewReplacer("\n", "\r\n", "hero.png", `C:\\art\\hero.png`).Replace(hash),
		"no picture named": strings.Replace(hash, "hero.png", "", 1),
	} {
		s, err := loadHero(t, json)
		require.NoError(t, err, name)
		assert.Equal(t, []string{"1../11.", ".2./.22", "33./333"}, looks(s), name)
		all, err := s.Tag("")
		require.NoError(t, err)
		assert.Equal(t, 400*time.Millisecond, all.Length(), name)
	}
}

func TestTagsPlayInTheirDirection(t *testing.T) {
	for tag, want := range map[string]string{
		`"to": 2`:                         "123123123",
		`"to": 2, "direction": "reverse"`: "321321321",
		`"to": 2, "direction": "reverse", "repeat": 2`:            "321321111",
		`"to": 2, "direction": "pingpong"`:                        "123212321",
		`"to": 2, "direction": "pingpong", "repeat": "3"`:         "123212333",
		`"to": 2, "direction": "pingpong_reverse"`:                "321232123",
		`"to": 2, "direction": "pingpong_reverse", "repeat": "1"`: "321111111",
		`"to": 1, "from": 1, "direction": "pingpong"`:             "222222222",
	} {
		const frame = `{"frame": {"x": %d, "w": 1, "h": 1}, "duration": 1000}`
		s, err := loadHero(t, fmt.Sprintf(`{"frames": [`+frame+","+frame+","+frame+`], "meta": {"frameTags": [{"name": "a", %s}]}}`, 0, 3, 6, tag))
		require.NoError(t, err, tag)
		a, err := s.Tag("a")
		require.NoError(t, err)
		var got string
		for second := range time.Duration(len(want)) {
			got += look(a.At(second * time.Second))
		}
		assert.Equal(t, want, got, tag)
	}
}

func TestBadAsepriteFilesNameTheFileAndTheCause(t *testing.T) {
	hero := string(fixture(t, "hero.json"))
	changed := func(from, to string) string { return strings.Replace(hero, from, to, 1) }
	longTags := strings.Repeat(`{"to": 2, "direction": "pingpong", "repeat": "65535"},`, 9)
	for cause, json := range map[string]string{
		"line 4 is not JSON":                      changed(`"duration": 100`, `"duration": ?`),
		"line 1 is not JSON":                      "",
		"Aseprite's own format":                   "\x10\x02\x00\x00\xE0\xA5\x01\x00",
		`no "frames"`:                             "{}",
		"neither an object nor an array":          `{"frames": 3}`,
		"cannot be the number -5":                 changed("200", "-5"),
		"art/villain.png":                         changed("hero.png", "villain.png"),
		"frame 2: (7,0)-(10,2) is outside":        changed(`"x": 6`, `"x": 7`),
		"frame 0: it is rotated":                  changed("false", "true"),
		"frame 0: 30000 x 30000 pixels":           changed(`{ "w": 3, "h": 2 }`, `{ "w": 30000, "h": 30000 }`),
		`tag "jump": it runs from frame 1 to 3`:   changed(`"to": 2`, `"to": 3`),
		`tag "run": the direction "sideways"`:     changed("forward", "sideways"),
		`tag "jump": it repeats -1 times`:         changed(`"repeat": "1"`, `"repeat": "-1"`),
		"play more than the limit of 1048576":     changed(`"frameTags": [`, `"frameTags": [`+longTags),
		"there are more frames than the limit of": `{"frames": [` + strings.Repeat("{},", 1<<16) + "{}]}",
	} {
		_, err := loadHero(t, json)
		require.ErrorContains(t, err, "art/hero.json: ", cause)
		assert.ErrorContains(t, err, cause)
	}
}

func FuzzLoadAseprite(f *testing.F) {
	f.Add(string(fixture(f, "hero.json")))
	f.Fuzz(func(t *testing.T, json string) {
		s, err := loadHero(t, json)
		if err != nil {
			require.ErrorContains(t, err, "art/hero.json")
			return
		}
		all, err := s.Tag("")
		require.NoError(t, err)
		assert.NotNil(t, all.At(time.Hour))
	})
}

func TestInnerPaddingIsLeftOut(t *testing.T) {
	s, err := loadHero(t, `{"frames": [{
		"frame": {"x": 2, "w": 4, "h": 2}, "spriteSourceSize": {"w": 2, "h": 2}, "sourceSize": {"w": 2, "h": 2}
	}]}`)
	require.NoError(t, err)
	assert.Equal(t, []string{"2./22"}, looks(s))
}
