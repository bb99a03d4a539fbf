// What `import … from "skillway/testing"` gives.
export * from "@skillway/testkit";
