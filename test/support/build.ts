import { execa } from "execa";

export default async function build() {
  await execa("npm", ["run", "--silent", "build"], { stdio: "inherit" });
}
