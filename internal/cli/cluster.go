package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/cluster"
)

const (
	tokenVariable = "SLIDE_CLUSTER_TOKEN"
	maxTokenBytes = 1024
)

// accessFlags holds the flags that say how to be let in by a broker.
type accessFlags struct{ tokenFile, caFile string }

func (f *accessFlags) addTokenFlag(command *cobra.Command) {
	command.Flags().StringVar(&f.tokenFile, "token-file", "", "the `FILE` that holds the cluster's credential (default: $"+tokenVariable+" holds it, or else your own, on loopback)")
}

func (f *accessFlags) addFlags(command *cobra.Command) {
	f.addTokenFlag(command)
	command.Flags().StringVar(&f.caFile, "tls-ca", "", "the `FILE` of certificates that vouch for the broker (default: the system's)")
}

func (f *accessFlags) token() (string, error) {
	if f.tokenFile == "" {
		return strings.TrimSpace(os.Getenv(tokenVariable)), nil
	}
	file, err := os.Open(f.tokenFile)
	if err != nil { // without the name, in case the credential itself was given for it
		return "", fmt.Errorf("cannot open the token file: %w", errors.Unwrap(err))
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, maxTokenBytes+1))
	token := strings.TrimSpace(string(text))
	if err == nil && (token == "" || len(text) > maxTokenBytes) {
		err = fmt.Errorf("the token file must hold a credential of at most %d bytes", maxTokenBytes)
	}
	return token, err
}

func (a *app) access(f accessFlags, url string) (cluster.Access, error) {
	token, err := f.token()
	if token == "" && err == nil {
		token, err = cluster.OwnTokenFor(url)
	}
	access := cluster.Access{URL: url, Token: token, CAFile: f.caFile, Notify: a.console.warn}
	if err = cmp.Or(err, access.Check()); err != nil {
		return access, usageError{err}
	}
	return access, nil
}

func (a *app) clusterCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "cluster",
		Short: "Spread hard boards and big batches over several machines",
		Long: `Spread hard boards and big batches over several machines. Run one broker, a worker on each
machine, and then solve with --cluster. Workers may come and go.`,
		Example: `  slide cluster serve
  slide cluster work nats://127.0.0.1:4222
  slide solve --cluster nats://127.0.0.1:4222 --optimal boards.txt`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(a.brokerCommand(), a.workCommand())
	return command
}

func (a *app) brokerCommand() *cobra.Command {
	var broker cluster.Broker
	var f accessFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the broker that holds the queue of tasks",
		Long: `Run a NATS broker that holds the queue of tasks. Print its URL, and run until Ctrl-C.

Only this machine can connect unless --listen says otherwise, which needs a credential and TLS.
Given no credential, the broker keeps one that only you can read, and your workers and solves find it.`,
		Example: `  slide cluster serve
  slide cluster serve --listen 0.0.0.0:4222 --token-file token --tls-cert cert.pem --tls-key key.pem`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			broker.Token, err = f.token()
			if err = cmp.Or(err, broker.Check()); err != nil {
				return usageError{err}
			}
			if broker.Token == "" { // Check allows that only on loopback
				broker.Token, err = cluster.EnsureOwnToken()
				if err != nil {
					return fmt.Errorf("cannot keep a credential, and --token-file names none: %w", err)
				}
			}
			if broker.Store == "" {
				cache, err := cacheDir()
				if err != nil {
					return usageError{errors.New("there is no cache folder: name a folder for the queue with --store")}
				}
				broker.Store = filepath.Join(cache, "cluster")
			}
			return broker.Serve(command.Context(), func(url string) { _, _ = fmt.Fprintln(a.console, url) })
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&broker.Listen, "listen", "127.0.0.1:4222", "the `ADDRESS` to listen on; port 0 takes a free one")
	flags.StringVar(&broker.Store, "store", "", "the `FOLDER` for the queue (default: cluster, in the cache folder)")
	flags.DurationVar(&broker.AckWait, "ack-wait", cluster.DefaultAckWait, "give a worker's tasks to another once it has been silent this long")
	f.addTokenFlag(command)
	flags.StringVar(&broker.CertFile, "tls-cert", "", "the `FILE` of the broker's certificate")
	flags.StringVar(&broker.KeyFile, "tls-key", "", "the `FILE` of that certificate's key")
	return command
}

func (a *app) workCommand() *cobra.Command {
	var f accessFlags
	var r resources
	command := &cobra.Command{
		Use:   "work URL",
		Short: "Search for whoever solves through a broker",
		Long: `Join the broker at URL, and search for whoever solves through it until Ctrl-C. Tables are built
as tasks need them, and kept in the cache.`,
		Example: `  slide cluster work nats://127.0.0.1:4222
  slide cluster work --jobs 8 --token-file token --tls-ca cert.pem tls://broker.example:4222`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			access, err := a.access(f, args[0])
			if err != nil {
				return err
			}
			return a.work(command.Context(), access, r)
		},
	}
	command.Flags().SortFlags = false
	r.addFlags(command)
	f.addFlags(command)
	return command
}

func (a *app) work(ctx context.Context, access cluster.Access, r resources) error {
	cache, err := cacheDir()
	if err != nil {
		a.console.warn(err.Error() + "; solving from memory")
	}
	return a.withSolver(r, cache, func(solver *slide.Solver) error {
		cores, _ := r.cores() // withSolver has checked both
		memory, _ := r.budget()
		return cluster.Work(ctx, access, solver, cores, cmp.Or(memory, slide.DefaultMemory), a.console.progress())
	})
}

// clusterAccess checks the flags of solve that concern a cluster. It returns nil for a local run.
func (a *app) clusterAccess(f *solveFlags) (*cluster.Access, error) {
	switch wanted := f.command.Flags().Changed("cluster"); {
	case !wanted && f.access != accessFlags{}:
		return nil, usageError{errors.New("--token-file and --tls-ca apply only with --cluster")}
	case !wanted:
		return nil, nil
	case f.trace || f.options.Estimator != nil:
		return nil, usageError{errors.New("a trace or a program of your own cannot be sent to a cluster")}
	}
	access, err := a.access(f.access, f.cluster)
	return &access, err
}
