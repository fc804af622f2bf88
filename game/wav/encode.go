package wav

import (
	"encoding/binary"
	"fmt"
	"io"
)

// Encode writes s as plain PCM, which NetPanzer plays too.
func Encode(w io.Writer, s *Sound) error {
	if err := s.check(); err != nil {
		return err
	}
	data, sampleSize := s.data()
	if len(data) > maxDataSize {
		return fmt.Errorf("%d bytes of samples; the limit is %d MiB", len(data), maxDataSize>>20)
	}
	frameSize := sampleSize * s.Channels
	head := struct {
		File        fileHeader
		FormatChunk chunkHeader
		Format      format
		DataChunk   chunkHeader
	}{
		FormatChunk: chunkHeader{name("fmt "), uint32(binary.Size(format{}))},
		Format: format{
			Encoding: integerPCM, Channels: uint16(s.Channels), Rate: uint32(s.Rate),
			BytesPerSecond: uint32(s.Rate * frameSize), FrameSize: uint16(frameSize), Bits: uint16(8 * sampleSize),
		},
		DataChunk: chunkHeader{name("data"), uint32(len(data))},
	}
	if len(data)%2 != 0 {
		data = append(data, 0)
	}
	head.File = fileHeader{name("RIFF"), uint32(binary.Size(head) - binary.Size(chunkHeader{}) + len(data)), name("WAVE")}
	if err := binary.Write(w, binary.LittleEndian, &head); err != nil {
		return err
	}
	_, err := w.Write(data)
	return err
}

func (s *Sound) data() (data []byte, sampleSize int) {
	if s.Bits == 8 {
		for _, sample := range s.Samples {
			data = append(data, byte(sample>>8+128))
		}
		return data, 1
	}
	for _, sample := range s.Samples {
		data = binary.LittleEndian.AppendUint16(data, uint16(sample))
	}
	return data, 2
}
