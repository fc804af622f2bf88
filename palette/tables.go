package palette

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
)

// Tables holds every table of one palette. The eight large ones are described under [Kind].
type Tables struct {
	Mix2080, Mix4060, Mix6040, Mix8020             *Table
	Brighten, DarkenALot, DarkenALittle, LightDark *Table
	// Gray turns a colour into the grey of its red channel, and DarkGray into a third of that. Panels are drawn with them.
	Gray, DarkGray *Lookup
}

// NewTables generates all the tables of p.
func NewTables(p *Palette) *Tables {
	tables := new(Tables)
	tables.generateMissing(p)
	return tables
}

// LoadTables reads the tables of p from the files at the top of dir, which are named like "DarkenALot.tbl".
// A table that is missing, or that was made for another palette, is generated. A damaged file is an error.
func LoadTables(dir fs.FS, p *Palette) (*Tables, error) {
	tables := new(Tables)
	for kind, table := range tables.byKind() {
		name := Kind(kind).String() + ".tbl"
		file, err := openTBL(dir, name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, fmt.Errorf("%s: %w", name, err)
		case file.BelongsTo(p):
			*table = file.Table
		}
	}
	tables.generateMissing(p)
	return tables, nil
}

// Table returns the table of one kind. It panics if kind is not below [Kinds].
func (t *Tables) Table(kind Kind) *Table { return *t.byKind()[kind] }

func (t *Tables) byKind() [Kinds]**Table {
	return [Kinds]**Table{&t.Mix2080, &t.Mix4060, &t.Mix6040, &t.Mix8020, &t.Brighten, &t.DarkenALot, &t.DarkenALittle, &t.LightDark}
}

func (t *Tables) generateMissing(p *Palette) {
	var generators sync.WaitGroup
	for kind, table := range t.byKind() {
		if *table == nil {
			generators.Go(func() { *table = p.Table(Kind(kind)) })
		}
	}
	t.Gray, t.DarkGray = p.grayLookup(1), p.grayLookup(3)
	generators.Wait()
}

func (p *Palette) grayLookup(divisor uint8) *Lookup {
	lookup := new(Lookup)
	for i, c := range p {
		level := c.R / divisor
		lookup[i] = p.Nearest(RGB{level, level, level})
	}
	return lookup
}

func openTBL(dir fs.FS, name string) (*TBL, error) {
	file, err := dir.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return DecodeTBL(file)
}
