process.env.NEXT_TELEMETRY_DISABLED = "1";

/** @type {import("next").NextConfig} */
export default {
  output: "export",
  // The `typecheck` script does this, so that `npm start` doesn't wait for it.
  typescript: { ignoreBuildErrors: true },
};
