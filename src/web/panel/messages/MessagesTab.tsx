export default function MessagesTab(): null {
  return null;
}
