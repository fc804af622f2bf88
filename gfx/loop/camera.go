package loop

import (
	"bytes"
	"image/png"
	"log"
	"path/filepath"
	"time"

	"github.com/panzer8/panzer8/gfx/capture"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/pace"
)

const (
	screenshotKey, filmKey input.Key = "F9", "F10"

	filmFrame   = time.Second / 30
	longestFilm = time.Minute
)

// camera saves screenshots and GIFs when their keys are pressed.
type camera struct {
	dir  string
	film *film // nil unless filming
}

type film struct {
	gif    *capture.GIF
	file   bytes.Buffer
	pacer  pace.Pacer
	length time.Duration
}

func (c *camera) watch(events []input.Event, frame *Frame, elapsed time.Duration) {
	if c.dir == "" {
		return
	}
	for _, event := range events {
		switch key, _ := event.(input.KeyEvent); {
		case key.Pressed(screenshotKey):
			var file bytes.Buffer
			err := png.Encode(&file, frame.Image())
			c.save(".png", file.Bytes(), err)
		case key.Pressed(filmKey) && c.film != nil:
			c.endFilm()
		case key.Pressed(filmKey):
			c.film, elapsed = &film{pacer: pace.Pacer{Tick: filmFrame, Limit: longestFilm}}, filmFrame
			c.film.gif = capture.NewGIF(&c.film.file)
			log.Printf("filming; %s ends it", filmKey)
		}
	}
	if c.film == nil {
		return
	}
	if shownFor := time.Duration(c.film.pacer.Due(elapsed)) * filmFrame; shownFor > 0 {
		c.film.length += shownFor
		err := c.film.gif.Add(frame.Screen, frame.Colors(), shownFor)
		if err != nil {
			log.Print(err)
		}
		if err != nil || c.film.length >= longestFilm {
			c.endFilm()
		}
	}
}

func (c *camera) endFilm() {
	if c.film != nil {
		err := c.film.gif.Close()
		c.save(".gif", c.film.file.Bytes(), err)
		c.film = nil
	}
}

// save writes a file that was encoded with the given result, and logs how it went.
func (c *camera) save(extension string, content []byte, err error) {
	path := filepath.Join(c.dir, time.Now().Format("2006-01-02_15-04-05.000")+extension)
	if err == nil {
		err = write(path, content)
	}
	if err != nil {
		log.Printf("%s was not saved: %v", path, err)
		return
	}
	log.Printf("saved %s", path)
}
