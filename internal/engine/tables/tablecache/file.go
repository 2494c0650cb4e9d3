package tablecache

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"

	"github.com/slide/slide/internal/machine"
)

// ErrDamaged is wrapped by errors about a file that is not the table that its name says.
var ErrDamaged = errors.New("damaged table")

var errOutdated = errors.New("it is from an earlier release, and will be built again when it is needed")

// A file is a header, the table's words, and a CRC-32C for each section of those. Numbers are in the
// machine's byte order, so a file from one with the other order has an unknown version.
//
// version changes whenever the meaning of any table's words does.
const (
	version     = 2
	headerBytes = 256
	section     = 1 << 20
)

func header(name string, words int64) []byte {
	h := binary.NativeEndian.AppendUint64([]byte("slidetbl"), version)
	h = binary.NativeEndian.AppendUint64(h, uint64(words))
	h = append(h, name...)
	return append(h, make([]byte, headerBytes)...)[:headerBytes]
}

func sections(words int64) int64 { return (8*words + section - 1) / section }

func fileBytes(words int64) int64 { return headerBytes + 8*words + 4*sections(words) }

// checksum covers the header too, so that the sections of another table never pass for this one's.
func checksum(header, data []byte, i int) uint32 {
	table := crc32.MakeTable(crc32.Castagnoli)
	return crc32.Update(crc32.Checksum(header, table), table, data[i*section:min((i+1)*section, len(data))])
}

// read copies a table into memory, and checks the copy. Mapping the file would be quicker, but then whoever
// wrote to it later could change the entries of a running search, or end the process by cutting it short.
func read(ctx context.Context, path, name string, jobs int) ([]uint64, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	length, err := readHeader(file, name)
	if err != nil {
		return nil, err
	}
	words, sums := machine.Make[uint64](int(length)), make([]uint32, sections(length))
	data := machine.Cast[byte](words)
	reading, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	readAt := func(part []byte, offset int) {
		if _, err := file.ReadAt(part, headerBytes+int64(offset)); err != nil {
			fail(fmt.Errorf("%w %s: %w", ErrDamaged, name, err))
		}
	}
	readAt(machine.Cast[byte](sums), len(data))
	err = machine.Share(reading, jobs, len(data), section, func(from, to int) {
		readAt(data[from:to], from)
		if checksum(header(name, length), data, from/section) != sums[from/section] {
			fail(fmt.Errorf("%w %s: its checksum is wrong", ErrDamaged, name))
		}
	})
	if err != nil {
		return nil, err
	}
	return words, nil
}

// check says what is wrong with a file's header or length, if anything is.
func check(path, name string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	_, err = readHeader(file, name)
	return errors.Join(err, file.Close())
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
	if written := binary.NativeEndian.Uint64(got[8:]); 0 < written && written < version {
		return 0, fmt.Errorf("%w %s: %w", ErrDamaged, name, errOutdated)
	}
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
	head, data := header(name, int64(len(words))), machine.Cast[byte](words)
	sums := make([]uint32, sections(int64(len(words))))
	for i := range sums {
		sums[i] = checksum(head, data, i)
	}
	return WriteFile(ctx, path, head, data, machine.Cast[byte](sums))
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

// writeParts syncs as it goes, so that no single call outlasts an interrupt.
func writeParts(ctx context.Context, file *os.File, parts [][]byte) error {
	const step = 16 << 20
	written := 0
	for _, part := range parts {
		for len(part) > 0 {
			n, err := file.Write(part[:min(len(part), step-written%step)])
			part, written = part[n:], written+n
			if err == nil && written%step == 0 {
				err = errors.Join(file.Sync(), context.Cause(ctx))
			}
			if err != nil {
				return err
			}
		}
	}
	return file.Sync()
}
