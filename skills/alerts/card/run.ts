export default function run({ id, text }: { id: string; text: string }) {
  return { id, text };
}
