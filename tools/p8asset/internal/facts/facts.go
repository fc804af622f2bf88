// Package facts says what a file holds.
package facts

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
	"github.com/panzer8/panzer8/tools/p8asset/internal/swatch"
)

// fact is one named value: a number, a truth value, a text, or a list of Facts.
type fact struct {
	name  string
	value any
}

// Facts is what there is to say about a file, in the order in which to say it.
type Facts []fact

// String returns an indented line for each fact.
func (f Facts) String() string {
	var text strings.Builder
	for _, fact := range f {
		list, isList := fact.value.([]Facts)
		if !isList {
			fmt.Fprintf(&text, "  %-14s %s\n", fact.name, spell(fact.value))
			continue
		}
		fmt.Fprintf(&text, "  %-14s %d\n", fact.name, len(list))
		for _, item := range list {
			fmt.Fprintf(&text, "    %s\n", item.Line())
		}
	}
	return text.String()
}

// Line returns the facts in one line, with only the length of each list.
func (f Facts) Line() string {
	var words []string
	for _, fact := range f {
		if list, isList := fact.value.([]Facts); isList {
			fact.value = len(list)
		}
		words = append(words, fact.name+" "+spell(fact.value))
	}
	return strings.Join(words, ", ")
}

// spell quotes a text only where it could be misread.
func spell(value any) string {
	if text, ok := value.(string); ok && (text == "" || strconv.Quote(text) != `"`+text+`"`) {
		return strconv.Quote(text)
	}
	return fmt.Sprint(value)
}

// Object returns the facts in the shape of a JSON object.
func (f Facts) Object() map[string]any {
	object := make(map[string]any)
	for _, fact := range f {
		object[fact.name] = fact.value
		if list, isList := fact.value.([]Facts); isList {
			items := make([]map[string]any, len(list))
			for i, item := range list {
				items[i] = item.Object()
			}
			object[fact.name] = items
		}
	}
	return object
}

// warningFacts says where a file may not have been read as it was meant, if anywhere.
func warningFacts(warnings []string) Facts {
	if len(warnings) == 0 {
		return nil
	}
	return Facts{{"warning", strings.Join(warnings, "; ")}}
}

// Describer describes files. It compares palettes with the game's.
type Describer struct {
	GamePalette func() (*palette.Palette, error)
	ReadPicture func(files.Source) (*picture.Animation, error)
}

// format is a kind of file, and the way to describe one.
type format struct {
	kind     string
	describe func(files.Source) (Facts, error)
}

func (d Describer) formats() map[string]format {
	formats := map[string]format{
		".pak": {"sprite", describeSprite},
		".def": {"sprite definition", describeDefinition},
		".tbl": {"table", d.describeTable},
		".raw": {"font", describeFont},
		".fnt": {"font", describeFont},
		".ttf": {"TrueType font", describeTrueType},
		".cfg": {"settings", describeSettings},
		".tls": {"tileset", describeTileset},
		".tsx": {"Tiled tileset", describeTSX},
		".tsj": {"Tiled tileset", describeTSX},
		".tmj": {"Tiled map", describeTMX},
		".npm": {"map", describeMap},
		".tmx": {"Tiled map", describeTMX},
		".opt": {"outposts", describeOutposts},
		".spn": {"spawn points", describeSpawns},
		".upf": {"unit profile", describeProfile},
		".wav": {"sound", describeSound},
	}
	for _, extension := range slices.Concat(picture.Extensions(), picture.ImportExtensions()) {
		if extension != ".pak" {
			formats[extension] = format{"picture", d.describePicture}
		}
	}
	for _, extension := range slices.Concat(swatch.Extensions(), swatch.ImportExtensions()) {
		formats[extension] = format{"palette", d.describePalette}
	}
	return formats
}

// Extensions returns those of the files that can be described.
func Extensions() []string { return slices.Sorted(maps.Keys(Describer{}.formats())) }

// Describe reads a whole file, so an error means that the file is damaged. The error names the file.
func (d Describer) Describe(source files.Source) (Facts, error) {
	format, ok := d.formats()[source.Format()]
	if !ok {
		return nil, fmt.Errorf("%s: not one of %s", source, strings.Join(Extensions(), " "))
	}
	found, err := format.describe(source)
	return append(Facts{{"kind", format.kind}}, found...), files.Blame(source.String(), err)
}
