package cluster

import (
	"errors"
	"testing"
)

func TestOnlyAFailedStoreEndsTheBroker(t *testing.T) {
	for line, fatal := range map[string]bool{
		"Filestore [SLIDE] Critical write error: input/output error":                            true,
		"JetStream stream '$G > SLIDE' critical write error: input/output error":                true,
		"JetStream out of File resources, will be DISABLED":                                     true,
		"Filesystem permission denied while writing msg, disabling JetStream":                   true,
		"127.0.0.1:5000 - cid:7 - authentication error":                                         false,
		`127.0.0.1:5000 - cid:7 - authentication error - User "JetStream critical write error"`: false,
		"Filestore [SLIDE] Stream state outdated, will rebuild":                                 false,
	} {
		for _, log := range []func(fatalLogger, string, ...any){fatalLogger.Errorf, fatalLogger.Warnf} {
			var got error
			log(func(err error) { got = err }, "%s", line)
			if errors.Is(got, errStore) != fatal {
				t.Errorf("%s: got %v", line, got)
			}
		}
	}
}
