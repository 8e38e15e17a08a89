// The little Markdown that a handout's generated parts need.

export function code(text: string): string {
  return text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}

export function block(lines: readonly string[]): string {
  const fence = lines.some((line) => line.includes("```")) ? "~~~~" : "```";
  return `${fence}text\n${lines.join("\n")}\n${fence}\n`;
}
