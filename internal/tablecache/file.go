package tablecache

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"

	"github.com/edsrzf/mmap-go"

	"github.com/slide/slide/internal/machine"
)

// ErrDamaged is wrapped by errors about a file that is not the table that its name says.
var ErrDamaged = errors.New("damaged table")

// A file is a header, the table's words, and a CRC-32C for each section of those. Numbers are in the
// machine's byte order, so a file from one with the other order has an unknown version.
//
// version changes whenever the meaning of any table's words does.
const (
	version     = 2
	headerBytes = 256
	section     = 4 << 20
)

func header(name string, words int64) []byte {
	h := binary.NativeEndian.AppendUint64([]byte("slidetbl"), version)
	h = binary.NativeEndian.AppendUint64(h, uint64(words))
	h = append(h, name...)
	return append(h, make([]byte, headerBytes)...)[:headerBytes]
}

func sections(words int64) int64 { return (8*words + section - 1) / section }

func fileBytes(words int64) int64 { return headerBytes + 8*words + 4*sections(words) }

func checksum(data []byte, i int) uint32 {
	return crc32.Checksum(data[i*section:min((i+1)*section, len(data))], crc32.MakeTable(crc32.Castagnoli))
}

// read maps a file and checks every byte of it. The header is checked before anything is mapped.
func read(ctx context.Context, path, name string, jobs int) (mmap.MMap, []uint64, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	words, err := readHeader(file, name)
	if err != nil {
		return nil, nil, err
	}
	mapped, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, nil, err
	}
	machine.PreferHugePages(mapped)
	data := mapped[headerBytes:][:8*words]
	sums := make([]uint32, sections(words))
	err = machine.Share(ctx, jobs, len(sums), 1, func(i, _ int) { sums[i] = checksum(data, i) })
	if err == nil && !bytes.Equal(machine.Cast[byte](sums), mapped[headerBytes+len(data):]) {
		err = fmt.Errorf("%w %s: its checksum is wrong", ErrDamaged, name)
	}
	if err != nil {
		return nil, nil, errors.Join(err, mapped.Unmap())
	}
	return mapped, machine.Cast[uint64](data), nil
}

func readHeader(file *os.File, name string) (words int64, err error) {
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	got := make([]byte, headerBytes)
	if _, err := file.ReadAt(got, 0); err != nil {
		return 0, fmt.Errorf("%w %s: it has no header", ErrDamaged, name)
	}
	words = int64(binary.NativeEndian.Uint64(got[16:]))
	if !bytes.Equal(got, header(name, words)) {
		return 0, fmt.Errorf("%w %s: its header is that of another table or version", ErrDamaged, name)
	}
	if words <= 0 || words > info.Size() || info.Size() != fileBytes(words) {
		return 0, fmt.Errorf("%w %s: its length is wrong", ErrDamaged, name)
	}
	return words, nil
}

// write puts a whole file at path, or leaves what was there. The caller holds the lock.
func write(ctx context.Context, path, name string, words []uint64) error {
	data := machine.Cast[byte](words)
	sums := make([]uint32, sections(int64(len(words))))
	for i := range sums {
		sums[i] = checksum(data, i)
	}
	return WriteFile(ctx, path, header(name, int64(len(words))), data, machine.Cast[byte](sums))
}

// WriteFile replaces the file at path with the parts, by way of a temporary file beside it, so that
// a crash leaves either the old contents or the new. Writers of one path must take turns.
func WriteFile(ctx context.Context, path string, parts ...[]byte) error {
	file, err := os.Create(path + PartialSuffix)
	if err != nil {
		return err
	}
	err = errors.Join(writeParts(ctx, file, parts), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // else the next writer does
	}
	return err
}

// writeParts syncs as it goes, so that no single call outlasts an interrupt. Its writes end on
// multiples of the step, which lets Linux cache the file in huge pages.
func writeParts(ctx context.Context, file *os.File, parts [][]byte) error {
	const step = 16 << 20
	written := 0
	for _, part := range parts {
		for len(part) > 0 {
			n, err := file.Write(part[:min(len(part), step-written%step)])
			if part, written = part[n:], written+n; err == nil && written%step == 0 {
				err = errors.Join(file.Sync(), context.Cause(ctx))
			}
			if err != nil {
				return err
			}
		}
	}
	return file.Sync()
}
