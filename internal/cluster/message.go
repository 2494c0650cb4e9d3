// Package cluster spreads searches over machines. A task is answered exactly once or fails with a reason,
// whichever workers or broker die on the way, and every path is replayed before it is believed.
//
// A [Coordinator] puts tasks on a NATS JetStream work queue, and each core of a worker pulls one at a time.
// The worker hands its answer straight to the coordinator, and acknowledges the task only when the
// coordinator has it. The coordinator alone knows what is still wanted: it ignores second answers, and
// queues again whatever the broker has lost.
package cluster

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// version is the format of every message, those in the broker's store included. Fields may be added
// within a version, and a release that raises it must still read the earlier ones.
const version = 1

const (
	taskSubjects  = "slide.task."  // + job.task: the work queue
	jobSubjects   = "slide.job."   // + job: a worker's requests to a coordinator
	cancelSubject = "slide.cancel" // a task is no longer wanted
	rollSubject   = "slide.roll"   // a coordinator asks who is there
	hereSubject   = "slide.here"   // a worker says that it is, or with no cores that it is leaving
	brokenSubject = "slide.broken" // the broker is ending, for the reason in the body
)

// A kind says what a message's body holds.
type kind string

const (
	subtreeTask kind = "subtree" // an exact.Task, answered by an exact.Report
	boardsTask  kind = "boards"  // a chunk, answered by the outcomes of its first boards, or of all
	working     kind = "working" // nothing: the worker asks whether the task is still wanted
	answer      kind = "answer"  // the answer, or the part of it that starts at Offset
	failure     kind = "failure" // why there will be no answer
)

// A message is a line of JSON and then a body. Version, Job and Task mean the same in every version,
// so that a worker can refuse a task from a later release.
type message struct {
	Version int    `json:"version"`
	Kind    kind   `json:"kind,omitempty"`
	Job     string `json:"job,omitempty"`
	Task    int64  `json:"task,omitempty"`
	Worker  string `json:"worker,omitempty"`
	Cores   int    `json:"cores,omitempty"`
	Offset  int    `json:"offset,omitempty"`
	More    bool   `json:"more,omitempty"`
	Wanted  bool   `json:"wanted,omitempty"`
	body    []byte
}

func (m message) encode() []byte {
	m.Version = version
	line, _ := json.Marshal(m) // strings and numbers always encode
	return append(append(line, '\n'), m.body...)
}

// decode returns as much as it could read, even with an error.
func decode(data []byte) (m message, err error) {
	line, body, _ := bytes.Cut(data, []byte{'\n'})
	err = json.Unmarshal(line, &m)
	if m.Version != version {
		err = fmt.Errorf("a message is in format %d, and this release reads format %d", m.Version, version)
	}
	m.body = body
	return m, err
}

// subject is where a task is queued. It also serves as the task's name.
func (m message) subject() string { return fmt.Sprintf("%s%s.%d", taskSubjects, m.Job, m.Task) }
