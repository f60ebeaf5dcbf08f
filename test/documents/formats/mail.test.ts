import { describe, expect, test } from "vitest";
import { ownWords } from "../../../src/documents/formats/mail-reply.js";
import { read, readOne } from "../support.js";

describe("a message", () => {
  test("gives its subject as the title, its headers as fields and no attachment", async () => {
    const source = `Received: by mail.example.org
From: =?utf-8?q?Ren=C3=A9?= <Rene@example.org>
Subject: Re: [wind] Fwd: Gearbox
 noise
Date: Mon, 5 Jan 2026 10:00:00 +0100
Content-Type: multipart/mixed; boundary=b

--b
Content-Type: text/plain; charset=windows-1252
Content-Transfer-Encoding: quoted-printable

The gear=
box doesn=92t turn.
--b
Content-Type: text/plain
Content-Disposition: attachment; filename=log.txt

log
--b--`;
    expect(await readOne("a.eml", source)).toMatchObject({
      title: "Gearbox noise",
      text: "The gearbox doesn’t turn.",
      fields: {
        from: "René <Rene@example.org>",
        sender: "rene@example.org",
        subject: "Re: [wind] Fwd: Gearbox noise",
        date: "2026-01-05T09:00:00.000Z",
      },
    });
  });

  test("in HTML loses its quotes and signature too", async () => {
    const body =
      '<p>Oil it.</p><div class="gmail_signature">Ann</div><div>On 5 Jan at 10:00, Bo wrote:</div><blockquote>Noise</blockquote><p>Daily.</p>';
    expect((await readOne("a.eml", `From: a@example.org\nContent-Type: text/html\n\n${body}`)).text).toBe(
      "Oil it.\n\nDaily.",
    );
  });

  test("keeps an unreadable date as written", async () => {
    expect((await readOne("a.eml", "Date: soon\n\nText")).fields.date).toBe("soon");
  });

  test("needs headers", async () => {
    expect((await read("a.eml", "Just words")).problems).toEqual([expect.stringContaining("not a mail message")]);
  });
});

describe("the sender's own words", () => {
  test.each([
    "On Mon, 5 Jan 2026 at 10:00, Bo <bo@example.org> wrote:\n> Noise?\n>> More",
    "On Mon, 5 Jan 2026 at 10:00, Bo Example <\nbo@example.org> wrote:\n\n> Noise?",
    "Am 05.01.2026 um 10:00 schrieb Bo:\n> Lärm?",
    "Bo writes:\n> Noise?",
    "On Mon, 5 Jan 2026 at 10:00, Bo wrote:\nNoise, with no quote marks",
    "On Monday, January 5, 2026, Bo wrote:\nNoise, with no quote marks",
    "-----Original Message-----\nFrom: Bo\nNoise?",
    "________________________________\nFrom: Bo\nSent: Monday\nTo: Ann\n\nNoise?",
    "Von: Bo\nGesendet: Montag\nAn: Ann\n\nLärm?",
    "-- \nAnn Example\nHead of Turbines",
    `-- \nAnn Example\n${"Legal small print\n".repeat(30)}`,
    "Kind regards,\nAnn Example\nHead of Turbines | Example Ltd",
    "Best regards,\nann\nHead of Turbines",
    "Thanks,\nAnn\n\nSent from my phone",
    "_______________________________________________\nWind mailing list\nwind at example.org",
    "-------------- next part --------------\nAn HTML attachment was scrubbed...",
  ])("end before %j", (tail) => {
    expect(ownWords(`Oil the gearbox.\n\n${tail}\n`)).toBe("Oil the gearbox.");
  });

  test.each([
    "Hello,\n\nThanks!\n\nThe gearbox still rattles.",
    "Here is what the maker wrote:\n\nOil it daily.",
    "From: the north\nthe wind comes.",
    "Sent from the depot on Monday, it never came.",
    "It failed at 10:30 for ann@example.org with this:\nout of memory",
  ])("include all of %j", (body) => {
    expect(ownWords(body)).toBe(body);
  });

  test("include answers between quotes, a postscript and what was forwarded", () => {
    expect(ownWords("Bo wrote:\n> Oil?\nYes\n> When?\nDaily\nCheers,\nAnn\nPS: Use gloves")).toBe(
      "Yes\n\nDaily\nPS: Use gloves",
    );
    expect(
      ownWords("See this.\n---------- Forwarded message ---------\nFrom: Bo\nDate: Monday\nTo: Ann\n\nNoise."),
    ).toBe("See this.\n\nNoise.");
  });
});

describe("a mailbox", () => {
  const archive = `From ann at example.org  Mon Jan  5 10:00:00 2026
From: ann at example.org (Ann Example (Ops))
Subject: [wind] Masts

From here on, masts are steel.
>From there too.

From bo at example.org  Tue Jan  6 10:00:00 2026
no headers

From rene at example.org  Wed Jan  7 10:00:00 2026
From: rene at example.org (=?utf-8?q?Ren=C3=A9?=)

Agreed.
`;

  test.each(["a.mbox", "2026-January.txt"])(
    "%s is split at true separators, with hidden senders restored",
    async (name) => {
      const { documents, ids, texts, problems } = await read(name, archive);
      expect(ids).toEqual([`${name}:1`, `${name}:11`]);
      expect(texts).toEqual(["From here on, masts are steel.\nFrom there too.", "Agreed."]);
      expect(documents.map(({ fields }) => fields.from)).toEqual([
        "Ann Example (Ops) <ann@example.org>",
        "René <rene@example.org>",
      ]);
      expect(problems).toEqual([expect.stringContaining(`${name}:8: not a mail message`)]);
    },
  );

  test("a sentence with a weekday and a time is no separator", async () => {
    const sentence = "From now on we meet Mon at 10:00 in the hall.";
    expect((await readOne("a.txt", sentence)).text).toBe(sentence);
    expect((await readOne("a.mbox", `From -\nTo: a\n\n${sentence}`)).text).toBe(sentence);
  });

  test("another file under the name is refused", async () => {
    expect((await read("a.mbox", "Dear Ann")).problems).toEqual([expect.stringContaining("not an mbox file")]);
  });
});

describe("a forward", () => {
  const headers = "From: Bo <bo@example.org>\nSent: Monday 9:00\nTo: a@example.org;\nb@example.org\nSubject: Noise";
  const textOf = async (subject, body, type = "plain") =>
    (await readOne("a.eml", `Subject: ${subject}\nContent-Type: text/${type}\n\n${body}`)).text;

  test("keeps the message under the sender's signature, where a reply drops it", async () => {
    const body = `See this.\n\nRegards,\nAnn\n\n-----Original Message-----\n${headers}\n\nIt rattles.\n\nRegards,\nBo`;
    expect(await textOf("WG: Noise", body)).toBe("See this.\n\nIt rattles.");
    expect(await textOf("For the service team", body)).toBe("See this.\n\nIt rattles.");
    expect(await textOf("RE: FW: Noise", body)).toBe("See this.");
  });

  test("is found in Apple Mail's HTML", async () => {
    const quoted = `<div>Begin forwarded message:</div><div>From: Bo</div><div>Subject: Noise</div><p>It rattles.</p>`;
    expect(await textOf("Fwd: Noise", `FYI<blockquote>${quoted}</blockquote>`, "html")).toBe("FYI\n\nIt rattles.");
  });

  test("that a reply quotes stays out", async () => {
    const body = "Oil it.\n\nBo wrote:\n> Begin forwarded message:\n> From: Cy\n>\n> It rattles.";
    expect(await textOf("Re: Fwd: Noise", body)).toBe("Oil it.");
  });
});
