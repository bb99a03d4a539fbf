export { MatrixPage as default } from "../../admin/matrix/matrix-page.tsx";
