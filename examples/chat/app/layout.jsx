export const metadata = { title: "Refund desk" };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body style={{ font: "16px/1.5 system-ui", margin: "2rem auto", maxWidth: "36rem", padding: "0 1rem" }}>
        {children}
      </body>
    </html>
  );
}
