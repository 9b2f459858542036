// npm's oidc-provider, for the tests: node openid-provider.mjs PORT REDIRECT_URI...
// Any password signs in "given.family@domain".
import { createHash, generateKeyPairSync } from "node:crypto";
import Provider from "oidc-provider";

const [port, ...redirectUris] = process.argv.slice(2);
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const capital = (word) => word[0].toUpperCase() + word.slice(1);

const provider = new Provider(`http://localhost:${port}`, {
  clients: [{ client_id: "rigroom", client_secret: "s3cret +/:%", redirect_uris: redirectUris }],
  jwks: { keys: [privateKey.export({ format: "jwk" })] },
  cookies: { keys: [createHash("sha256").update(port).digest("hex")] },
  pkce: { required: () => true },
  claims: { email: ["email", "email_verified"], profile: ["name"] },
  findAccount: (_context, id) => ({
    accountId: id,
    claims: () => ({
      sub: id,
      email: id,
      email_verified: true,
      name: id.split("@")[0].split(".").map(capital).join(" "),
    }),
  }),
});

// Its pages would fetch a font from the internet.
provider.use(async (context, next) => {
  await next();
  if (typeof context.body === "string") {
    context.body = context.body.replace(/@import url\([^)]*\);?/g, "");
  }
});
provider.listen(Number(port), "127.0.0.1");
