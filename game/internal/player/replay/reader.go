package replay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// What can be wrong with a file.
var (
	ErrNotReplay = errors.New("not a panzer8 replay")
	ErrNewer     = errors.New("recorded by a newer version of panzer8")
	ErrCut       = errors.New("the file is cut short")
	ErrDamaged   = errors.New("the file is damaged")
	ErrTooLarge  = errors.New("the replay is too large")
	ErrMap       = errors.New("the replay's map")
)

// reader takes a file apart into chunks.
type reader struct {
	source     *bufio.Reader
	start, end int64 // of the chunk that was read last
	buffer     []byte
}

// newReader reads a file as far as its header.
func newReader(source io.Reader) (*reader, Header, error) {
	r := &reader{source: bufio.NewReader(source)}
	var header Header
	if err := r.checkVersion(); err != nil {
		return nil, header, err
	}
	kind, body, err := r.next()
	if err == nil && kind != headerChunk {
		err = r.damaged("it has no header")
	}
	if err == nil {
		err = decodeJSON(r, body, &header)
	}
	header.Map.Name = world.Printable(header.Map.Name)
	return r, header, err
}

func (r *reader) checkVersion() error {
	const size = len(magic) + 2
	err := r.fill(size)
	switch {
	case err != nil && !errors.Is(err, ErrCut):
		return err
	case len(r.buffer) == 0:
		return fmt.Errorf("%w: the file is empty", ErrNotReplay)
	case !bytes.HasPrefix(r.buffer, []byte(magic)):
		return ErrNotReplay
	case err != nil:
		return err
	}
	switch found := binary.LittleEndian.Uint16(r.buffer[len(magic):]); {
	case found > version:
		return fmt.Errorf("%w: the file has format version %d, and this program reads up to %d", ErrNewer, found, version)
	case found == 0:
		return r.damaged("there is no format version 0")
	}
	return nil
}

// next returns a chunk, whose body lasts until the next call.
func (r *reader) next() (chunkKind, []byte, error) {
	const headSize, sumSize = 5, 4
	r.start, r.buffer = r.end, r.buffer[:0]
	if err := r.fill(headSize); err != nil {
		return 0, nil, err
	}
	length := binary.LittleEndian.Uint32(r.buffer[1:])
	if length > largestChunk {
		return 0, nil, r.damaged(fmt.Sprintf("a chunk claims %d bytes", length))
	}
	if err := r.fill(int(length) + sumSize); err != nil {
		if bytes.HasSuffix(r.buffer, appendChunk(nil, endChunk, nil)) {
			err = r.damaged("a chunk reaches past the end")
		}
		return 0, nil, err
	}
	summed, sum := r.buffer[:headSize+length], r.buffer[headSize+length:]
	if crc32.ChecksumIEEE(summed) != binary.LittleEndian.Uint32(sum) {
		return 0, nil, r.damaged("wrong checksum")
	}
	return chunkKind(summed[0]), summed[headSize:], nil
}

// fill adds size bytes to the buffer, or as many as the file has left.
func (r *reader) fill(size int) error {
	held := len(r.buffer)
	r.buffer = slices.Grow(r.buffer, size)
	got, err := io.ReadFull(r.source, r.buffer[held:held+size])
	r.buffer, r.end = r.buffer[:held+got], r.end+int64(got)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%w after %d bytes", ErrCut, r.end)
	}
	return err
}

func (r *reader) damaged(cause string) error {
	return fmt.Errorf("%w in the chunk at byte %d: %s", ErrDamaged, r.start, world.Printable(cause))
}

func decodeJSON[T Header | MapID | Roster](r *reader, body []byte, value *T) error {
	const largest = 256 << 10
	if len(body) > largest {
		return r.damaged("its text is too long")
	}
	if err := json.Unmarshal(body, value); err != nil {
		return r.damaged(err.Error())
	}
	return nil
}

// splitTicks returns the two parts of a chunk of ticks, which must go on from the tick before.
func (r *reader) splitTicks(body []byte, before unit.Tick) (last unit.Tick, deflated []byte, err error) {
	if len(body) < 4 {
		return 0, nil, r.damaged("it names no tick")
	}
	number := binary.LittleEndian.Uint32(body)
	switch {
	case number > uint32(longest):
		return 0, nil, fmt.Errorf("%w: it lasts more than %s", ErrTooLarge, Clock(longest))
	case unit.Tick(number) <= before:
		return 0, nil, r.damaged("it is out of order")
	}
	return unit.Tick(number), body[4:], nil
}

// ReadHeader reads the beginning of a file.
func ReadHeader(from userdir.File) (Header, error) {
	file, err := from.Open()
	if err != nil {
		return Header{}, err
	}
	defer file.Close()
	_, header, err := newReader(file)
	return header, err
}
