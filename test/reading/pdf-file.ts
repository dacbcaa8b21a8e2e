// Small PDF files. Chinese is set in a standard font that the file does not hold, as many billing systems do.

function shown(line) {
  if (/^[ -~]*$/.test(line)) return `/Latin 12 Tf (${line}) Tj`;
  return `/Song 12 Tf <${Buffer.from(line, 'utf16le').swap16().toString('hex')}> Tj`;
}

const FONTS = `/Font << /Latin << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>
  /Song << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<<
    /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light
    /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >> >>`;

const LOCK = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >>`;

/** Each page is a list of lines. */
export function pdf(pages, { locked = false } = {}) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${3 + page * 2} 0 R`).join(' ')}] >>`,
    ...pages.flatMap((lines, page) => {
      const content = `BT 72 720 Td ${lines.map(shown).join(' 0 -16 Td ')} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents ${4 + page * 2} 0 R /Resources << ${FONTS} >> >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [place, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${place + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${locked ? LOCK : ''} >>`;
  return `${file}${index}${trailer}\nstartxref\n${file.length}\n%%EOF\n`;
}

/** `again` are the headers for a request that is no navigation. */
export function servePdf(file, headers = {}, again = {}) {
  return (request, response) => {
    const more = request.headers['sec-fetch-mode'] === 'navigate' ? {} : again;
    response.writeHead(200, { 'content-type': 'application/pdf', ...headers, ...more }).end(file);
  };
}
