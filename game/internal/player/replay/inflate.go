package replay

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"strings"
)

// inflater undoes one DEFLATE stream, a part at a time, so that a bad part spoils none before it.
type inflater struct {
	reader io.ReadCloser
	output bytes.Buffer
	window []byte // the end of what came before, which a part may refer to
	total  int
}

// inflate returns the bytes of a part. They last until the next call.
func (f *inflater) inflate(part []byte) ([]byte, error) {
	const windowSize, finalBlock = 32 << 10, "\x01\x00\x00\xff\xff" // an empty block lets the part end as a stream does
	if f.reader == nil {
		f.reader = flate.NewReader(strings.NewReader(""))
	}
	if err := f.reader.(flate.Resetter).Reset(bytes.NewReader(append(part[:len(part):len(part)], finalBlock...)), f.window); err != nil {
		return nil, err
	}
	f.output.Reset()
	if _, err := f.output.ReadFrom(io.LimitReader(f.reader, largestChunk+1)); err != nil {
		return nil, err
	}
	if f.total += f.output.Len(); f.output.Len() > largestChunk || f.total > largestStream {
		return nil, fmt.Errorf("%w: it inflates to more than %d MB in a chunk or %d MB in all", ErrTooLarge, largestChunk>>20, largestStream>>20)
	}
	f.window = append(f.window, f.output.Bytes()...)
	f.window = f.window[max(len(f.window)-windowSize, 0):]
	return f.output.Bytes(), nil
}
