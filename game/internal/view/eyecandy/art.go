package eyecandy

import (
	"log/slog"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/gfx/sprite"
)

// Art holds the pictures of the effects. One that is missing is an empty book, and its effect is not seen.
type Art struct {
	lightSmoke, darkSmoke, dirt sprite.Book
	flames                      [2]sprite.Book
	flash                       sprite.Book
	craters, clouds             sprite.Book // a page is a variant
	chunks                      sprite.Book // a page is a colour
}

// LoadArt loads the pictures, and names in the log those that it cannot.
func LoadArt(set *data.Set, log *slog.Logger) *Art {
	const folder = "pics/particles/"
	sizes := func(effect string) sprite.Book {
		sprites, err := set.Sprites(folder + effect + "/pak")
		if err != nil {
			log.Warn("an effect will not be seen", "error", err)
		}
		var book sprite.Book
		for _, size := range sprites {
			book = append(book, size)
		}
		return book
	}
	art := &Art{
		lightSmoke: sizes("puff/smokeLight"),
		darkSmoke:  sizes("puff/smokeDark"),
		dirt:       sizes("puff/dirt"),
		flames:     [...]sprite.Book{sizes("explosion/explosion0"), sizes("explosion/explosion1")},
		craters:    LoadBook(set, folder+"craters/pak/craters.pak", log),
		clouds:     LoadBook(set, folder+"clouds/pak/clouds.pak", log),
		chunks:     LoadBook(set, folder+"chunks/pak/groundChunks.pak", log),
	}
	if flashes := LoadBook(set, folder+"lights/pak/flash2.pak", log); flashes != nil {
		art.flash = sprite.Zoom(flashes[0])
	}
	return art
}

// LoadBook returns a sprite file as a book of one size. If it cannot, it says why in the log and returns an empty book.
func LoadBook(set *data.Set, file string, log *slog.Logger) sprite.Book {
	pages, err := set.Sprite(file)
	if err != nil {
		log.Warn("a sprite will not be seen", "error", err)
		return nil
	}
	return sprite.Book{pages}
}
