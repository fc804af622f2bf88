package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"

	"github.com/bep/imagemeta"
)

func decodeJPEG(file []byte) (*Animation, error) {
	config, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, describePixels(err)
	}
	if err := CheckSize(image.Pt(config.Width, config.Height), 1); err != nil {
		return nil, err
	}
	const mostPixelsInAByte = 8 * 64 // each block of 8 x 8 takes at least a bit
	if config.Width*config.Height/mostPixelsInAByte > len(file) {
		return nil, errPixelsMissing
	}
	decoded, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, describePixels(err)
	}
	stored := image.NewRGBA(decoded.Bounds())
	draw.Draw(stored, stored.Rect, decoded, image.Point{}, draw.Src)
	orientation, err := exifOrientation(file)
	a := Still(upright(stored, orientation))
	if err != nil {
		a.warnf("its EXIF data is damaged, so it may lie on its side")
	}
	return a, nil
}

// exifOrientation returns how a camera says that it was held, from 1 to 8, or 0 if it does not say.
func exifOrientation(file []byte) (orientation uint16, err error) {
	_, err = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: imagemeta.JPEG, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientation, err
}

// upright returns a picture as it is meant to be seen.
func upright(stored *image.RGBA, orientation uint16) *image.RGBA {
	type turn struct{ mirrorX, mirrorY, transpose bool }
	t, isTurned := map[uint16]turn{
		2: {true, false, false}, 3: {true, true, false}, 4: {false, true, false},
		5: {false, false, true}, 6: {false, true, true}, 7: {true, true, true}, 8: {true, false, true},
	}[orientation]
	if !isTurned {
		return stored
	}
	size, bounds := stored.Rect.Size(), stored.Rect
	if t.transpose {
		bounds = image.Rect(0, 0, size.Y, size.X)
	}
	turned := image.NewRGBA(bounds)
	for y := range size.Y {
		for x := range size.X {
			to := image.Pt(mirrored(x, size.X, t.mirrorX), mirrored(y, size.Y, t.mirrorY))
			if t.transpose {
				to.X, to.Y = to.Y, to.X
			}
			turned.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return turned
}

// mirrored counts a coordinate from the other end of a side, if it is told to.
func mirrored(coordinate, side int, mirror bool) int {
	if mirror {
		return side - 1 - coordinate
	}
	return coordinate
}
