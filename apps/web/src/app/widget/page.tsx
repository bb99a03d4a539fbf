import { Widget } from "../../widget/widget.tsx";

export default function WidgetPage() {
  return <Widget />;
}
