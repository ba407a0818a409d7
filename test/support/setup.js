import fc from "fast-check";

fc.configureGlobal({ seed: 1120 });

// No test uses TLS, and loading certificates would double the time of each command started.
delete process.env.NODE_EXTRA_CA_CERTS;
