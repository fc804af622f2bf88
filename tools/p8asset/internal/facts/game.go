package facts

import (
	"image"
	"io"
	"maps"
	"regexp"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/game/wav"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/tmx"
)

func describeTileset(source files.Source) (Facts, error) {
	set, err := files.Decode(source, terrain.DecodeTileset)
	if err != nil {
		return nil, err
	}
	counts := make(map[terrain.Class]int)
	for _, art := range set.Tiles {
		counts[art.Class]++
	}
	var classes []Facts
	for _, class := range slices.Sorted(maps.Keys(counts)) {
		classes = append(classes, Facts{{"class", tmx.ClassName(class)}, {"tiles", counts[class]}})
	}
	return Facts{{"comment", set.Comment}, {"tiles", len(set.Tiles)}, {"classes", classes}}, nil
}

func describeTSX(source files.Source) (Facts, error) {
	if tmx.IsStamps(source) {
		stamps, err := files.Load(source, tiled.LoadTileset)
		if err != nil {
			return nil, err
		}
		return Facts{{"stamps", len(stamps.Tiles)}}, nil
	}
	tsx, err := tmx.ReadTileset(source)
	if err != nil {
		return nil, err
	}
	return Facts{{"tiles", tsx.Count}, {"sheet", tsx.Sheet.File}}, nil
}

func mapFacts(m *terrain.Map) Facts {
	return append(sizeFacts(image.Pt(m.Width, m.Height)),
		Facts{{"tileset", m.TilesetFile}, {"title", m.Title}, {"description", m.Description}, {"comment", m.Comment}}...)
}

// describeMap adds what the map's other two files say, where they can be read.
func describeMap(source files.Source) (Facts, error) {
	m, err := files.Decode(source, terrain.DecodeMap)
	if err != nil {
		return nil, err
	}
	outposts, _ := describeOutposts(source.Sibling(source.Stem() + ".opt"))
	spawns, _ := describeSpawns(source.Sibling(source.Stem() + ".spn"))
	return slices.Concat(mapFacts(m), outposts, spawns), nil
}

func describeTMX(source files.Source) (Facts, error) {
	level, err := tmx.ReadMap(source)
	if err != nil {
		return nil, err
	}
	return append(mapFacts(level.Map), outpostsFact(level.Outposts), spawnsFact(level.Spawns)), nil
}

func describeOutposts(source files.Source) (Facts, error) {
	outposts, err := files.Decode(source, terrain.DecodeOutposts)
	if err != nil {
		return nil, err
	}
	return Facts{outpostsFact(outposts)}, nil
}

func describeSpawns(source files.Source) (Facts, error) {
	spawns, err := files.Decode(source, terrain.DecodeSpawns)
	if err != nil {
		return nil, err
	}
	return Facts{spawnsFact(spawns)}, nil
}

func outpostsFact(outposts []terrain.Outpost) fact {
	list := make([]Facts, len(outposts))
	for i, outpost := range outposts {
		list[i] = Facts{{"x", outpost.Location.X}, {"y", outpost.Location.Y}, {"name", outpost.Name}}
	}
	return fact{"outposts", list}
}

func spawnsFact(spawns []terrain.Tile) fact {
	list := make([]Facts, len(spawns))
	for i, spawn := range spawns {
		list[i] = Facts{{"x", spawn.X}, {"y", spawn.Y}}
	}
	return fact{"spawns", list}
}

// describeProfile uses the file's own keys as names.
func describeProfile(source files.Source) (Facts, error) {
	p, err := files.Decode(source, func(r io.Reader) (unit.Profile, error) { return unit.DecodeProfile(r, source.Stem()) })
	warnings, _ := files.Decode(source, unit.ProfileWarnings) // its error is the one above
	return append(Facts{
		{"hitpoints", p.HitPoints},
		{"attack", p.Damage},
		{"reload", p.Reload},
		{"regen", p.BuildTime},
		{"range", p.Range},
		{"defend_range", p.GuardRange},
		{"speed_rate", p.SpeedRate},
		{"speed_factor", p.SpeedFactor},
		{"boundbox", p.BoxSize},
		{"weapon", p.Weapon.String()},
		{"image", p.Portrait},
		{"bodysprite", p.Hull},
		{"bodyshadow", p.HullShadow},
		{"turretsprite", p.Turret},
		{"turretshadow", p.TurretShadow},
		{"soundselected", p.SelectSound},
		{"soundfire", p.FireSound},
	}, warningFacts(warnings)...), err
}

// describeSettings names the keys without their values, which in a server's file include passwords.
// It adds what the file switches on as a map style's options.
func describeSettings(source files.Source) (Facts, error) {
	style, err := files.Decode(source, func(r io.Reader) (terrain.Style, error) { return terrain.DecodeStyle(r, source.Stem()) })
	if err != nil {
		return nil, err
	}
	lines, err := files.Decode(source, files.Lines)
	assignment := regexp.MustCompile(`^([\w.]+)\s*=`)
	var keys []Facts
	for _, line := range lines {
		if match := assignment.FindStringSubmatch(line); match != nil {
			keys = append(keys, Facts{{"key", match[1]}})
		}
	}
	effects := Facts{
		{"short_craters", style.ShortCraters},
		{"fading_craters", style.FadingCraters},
		{"light_shadows", style.LightShadows},
		{"dark_chat", style.DarkChat},
	}
	return append(Facts{{"keys", keys}}, slices.DeleteFunc(effects, func(f fact) bool { return f.value == false })...), err
}

func describeSound(source files.Source) (Facts, error) {
	sound, err := files.Decode(source, wav.Decode)
	if err != nil {
		return nil, err
	}
	return Facts{
		{"rate", sound.Rate}, {"channels", sound.Channels}, {"bits", sound.Bits}, {"milliseconds", sound.Duration().Milliseconds()},
	}, nil
}
