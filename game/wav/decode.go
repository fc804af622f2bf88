package wav

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// Decode reads PCM of 8, 16, 24 or 32 bits, or 32-bit floats. It stops after the samples, because many of NetPanzer's files
// lack the padding that would lead to the chunks behind them. If the file does not say how long they are, they are all the rest.
func Decode(file io.Reader) (*Sound, error) {
	r := &io.LimitedReader{R: file, N: math.MaxInt64} // for counting
	var header fileHeader
	if err := binary.Read(r, binary.LittleEndian, &header); err != nil {
		return nil, describe(err)
	}
	if header.Name != name("RIFF") || header.Form != name("WAVE") {
		return nil, errors.New("not a WAV file")
	}
	var f *format
	for {
		var chunk chunkHeader
		err := binary.Read(r, binary.LittleEndian, &chunk)
		switch {
		case err != nil:
		case chunk.Name == name("data"):
			return readSamples(r, f, dataSize(header.Size, chunk.Size, math.MaxInt64-r.N))
		case chunk.Name == name("fmt "):
			f, err = readFormat(r, chunk.Size)
		case chunk.Name == [4]byte{}:
			err = errors.New("a chunk has no name")
		default:
			_, err = io.CopyN(io.Discard, r, padded(chunk.Size))
		}
		if err != nil {
			return nil, describe(err)
		}
	}
}

// unknownSize is the size of samples that were written to a pipe, where the writer could not go back and fill it in.
const unknownSize = math.MaxUint32

// dataSize knows what writers put in place of an unknown size: a number near 2 or 4 GiB, or 0 in a file that claims to
// end where its samples start. An empty sound may be followed by other chunks, but then the file's size includes them.
func dataSize(fileSize, stated uint32, start int64) uint32 {
	const leastPlaceholder, uncounted = 0x7FFF0000, 8 // a file's size leaves out its first bytes
	if stated >= leastPlaceholder || stated == 0 && (int64(fileSize)+uncounted <= start || fileSize >= leastPlaceholder) {
		return unknownSize
	}
	return stated
}

func padded(size uint32) int64 { return int64(size) + int64(size%2) }

func describe(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file is cut short")
	}
	return err
}

func readFormat(r io.Reader, size uint32) (*format, error) {
	const realEncodingAt, maxSize = 24, 1024
	var f format
	if size < uint32(binary.Size(f)) || size > maxSize {
		return nil, fmt.Errorf("the format chunk cannot have %d bytes", size)
	}
	body := make([]byte, padded(size))
	if _, err := io.ReadFull(r, body); err != nil {
		return nil, err
	}
	_, err := binary.Decode(body, binary.LittleEndian, &f)
	if f.Encoding == extensible && size >= realEncodingAt+2 {
		f.Encoding = binary.LittleEndian.Uint16(body[realEncodingAt:])
	}
	return &f, err
}

func readSamples(r io.Reader, f *format, size uint32) (*Sound, error) {
	if f == nil {
		return nil, errors.New("the samples come before their format")
	}
	sound := &Sound{Rate: int(f.Rate), Channels: int(f.Channels), Bits: int(f.Bits)}
	convert, err := f.converter()
	if err != nil {
		return nil, err
	}
	if err := sound.check(); err != nil {
		return nil, err
	}
	data, err := readData(r, size)
	if err != nil {
		return nil, err
	}
	sampleSize := sound.Bits / 8
	sound.Samples = make([]int16, len(data)/sampleSize/sound.Channels*sound.Channels)
	for i := range sound.Samples {
		sound.Samples[i] = convert(data[i*sampleSize:][:sampleSize])
	}
	return sound, nil
}

func readData(r io.Reader, size uint32) ([]byte, error) {
	tooLarge := fmt.Errorf("more than %d MiB of samples, which is the limit", maxDataSize>>20)
	streamed := size == unknownSize
	if size > maxDataSize && !streamed {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(r, min(int64(size), maxDataSize+1)))
	switch {
	case err != nil:
		return nil, describe(err)
	case len(data) > maxDataSize:
		return nil, tooLarge
	case len(data) < int(size) && !streamed:
		return nil, describe(io.EOF)
	}
	return data, nil
}

// converter returns the function that turns the bytes of one sample into 16 bits.
func (f *format) converter() (func([]byte) int16, error) {
	switch {
	case f.Encoding == integerPCM && f.Bits == 8:
		return func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }, nil
	case f.Encoding == integerPCM && (f.Bits == 16 || f.Bits == 24 || f.Bits == 32):
		return func(b []byte) int16 { return int16(binary.LittleEndian.Uint16(b[len(b)-2:])) }, nil
	case f.Encoding == floatPCM && f.Bits == 32:
		return func(b []byte) int16 {
			return int16(min(max(math.Float32frombits(binary.LittleEndian.Uint32(b)), -1), 1) * math.MaxInt16)
		}, nil
	}
	return nil, fmt.Errorf("encoding %d with %d bits a sample is not supported; save the sound as 16-bit PCM", f.Encoding, f.Bits)
}
