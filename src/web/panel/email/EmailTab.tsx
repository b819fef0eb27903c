export default function EmailTab(): null {
  return null;
}
