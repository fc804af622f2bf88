package music

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// score is a piece as it is written. Time is counted in steps, which are its shortest notes.
type score struct {
	title     string
	tempo     int // beats a minute
	beat, bar int // in steps
	sections  map[rune]section
	form      string // the sections in the order of playing
	parts     []part
}

// section is some bars of a piece.
type section struct {
	// chords has a word for each bar, such as "Dm" or "Bb". Two that share a bar are joined by a comma.
	chords string
	// tune has its bars parted by |. "F#4:6" is a note of six steps, and "r:2" a rest. Without a length, the last one holds.
	// A section without a tune is accompaniment alone.
	tune string
}

// part is what one instrument plays.
type part struct {
	instrument  instrument
	from, until Heat    // it plays at these degrees, and those between
	level, pan  float32 // pan runs from -1, left, to 1
	// figure has a sign for each step, and repeats; spaces are for the eye. A dot is a rest, and a dash holds the note before.
	// 1, 3, 5 and 8 are tones of the chord, T and W its tenth and twelfth, v the fifth below, and # the whole chord.
	// X, x and o strike the lowest pitch, loud to soft. Without a figure the part plays the tune.
	figure string
	lowest pitch // of a figure's root; the tune is moved by this many semitones
}

// pitch counts semitones, as MIDI does: 60 is C4, the middle C.
type pitch int

const (
	octave pitch = 12
	fifth  pitch = 7
)

type note struct {
	part         *part
	step, length int
	pitch        pitch
	strength     float32
}

// arrange writes out the notes of all parts in the order of time, and returns how many steps the piece has.
// Scores are part of the program, so a slip of the pen is a panic, which the tests would meet.
func (s score) arrange() (notes []note, steps int) {
	for _, name := range s.form {
		section := s.sections[name]
		chords, tune := s.readChords(section.chords), s.readTune(section.tune)
		for i := range s.parts {
			p := &s.parts[i]
			for _, n := range p.notes(chords, tune) {
				n.part, n.step = p, n.step+steps
				notes = append(notes, n)
			}
		}
		steps += len(chords)
	}
	slices.SortStableFunc(notes, func(a, b note) int { return a.step - b.step })
	return notes, steps
}

// notes returns what the part plays in a section that has a chord for each step.
func (p *part) notes(chords []chord, tune []note) (notes []note) {
	if p.figure == "" {
		for _, n := range tune {
			n.pitch += p.lowest
			notes = append(notes, n)
		}
		return notes
	}
	figure := strings.ReplaceAll(p.figure, " ", "")
	for step, chord := range chords {
		at := step % len(figure)
		sign, rest := figure[at], figure[at+1:]
		length := 1 + len(rest) - len(strings.TrimLeft(rest, "-"))
		strength := float32(1)
		if soft := strings.IndexByte("Xxo", sign); soft >= 0 {
			strength -= 0.3 * float32(soft)
		}
		for _, pitch := range chord.tones(sign, p.lowest) {
			notes = append(notes, note{step: step, length: length, pitch: pitch, strength: strength})
		}
	}
	return notes
}

// chord is a triad. Its root is a pitch in any octave, and its third is counted from that.
type chord struct{ root, third pitch }

// tones returns the pitches that a figure's sign stands for.
func (c chord) tones(sign byte, lowest pitch) []pitch {
	lifted := func(p pitch) pitch { return lowest + ((p-lowest)%octave+octave)%octave }
	switch sign {
	case '.', '-':
		return nil
	case 'X', 'x', 'o':
		return []pitch{lowest}
	case '#': // within one octave, so that each voice moves little from chord to chord
		return []pitch{lifted(c.root), lifted(c.root + c.third), lifted(c.root + fifth)}
	}
	intervals := [...]pitch{fifth - octave, 0, c.third, fifth, octave, octave + c.third, octave + fifth}
	return []pitch{lifted(c.root) + intervals[strings.IndexByte("v1358TW", sign)]}
}

// readChords returns the chord of each step.
func (s score) readChords(text string) (chords []chord) {
	for _, bar := range strings.Fields(text) {
		names := strings.Split(bar, ",")
		for step := range s.bar {
			name, minor := strings.CutSuffix(names[step*len(names)/s.bar], "m")
			c := chord{root: readPitch(name + "0"), third: 4}
			if minor {
				c.third = 3
			}
			chords = append(chords, c)
		}
	}
	return chords
}

func (s score) readTune(text string) (notes []note) {
	if text == "" {
		return nil
	}
	step, length := 0, 0
	for i, bar := range strings.Split(text, "|") {
		for _, word := range strings.Fields(bar) {
			name, steps, _ := strings.Cut(word, ":")
			if stated, err := strconv.Atoi(steps); err == nil {
				length = stated
			}
			if name != "r" {
				notes = append(notes, note{step: step, length: length, pitch: readPitch(name), strength: 1})
			}
			step += length
		}
		if step != (i+1)*s.bar {
			panic(fmt.Sprintf("music: %s: the bar %q does not have %d steps", s.title, bar, s.bar))
		}
	}
	return notes
}

// readPitch reads a name such as C4, F#3 or Bb5.
func readPitch(name string) pitch {
	p := pitch(strings.IndexByte("C D EF G A B", name[0])) + pitch(name[len(name)-1]-'0'+1)*octave
	return p + pitch(strings.Count(name, "#")-strings.Count(name, "b"))
}
