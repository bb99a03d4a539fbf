/** Made-up companies. */
export const CUSTOMERS = [
  { id: "C-101", name: "Alderbrook Hotels", country: "United Kingdom" },
  { id: "C-102", name: "Bluefjord Logistics", country: "Norway" },
  { id: "C-103", name: "Copperleaf Studios", country: "United States" },
  { id: "C-104", name: "Dunmarrow Clinics", country: "Ireland" },
  { id: "C-105", name: "Eastquay Foods", country: "Singapore" },
  { id: "C-106", name: "Fernhollow Schools", country: "Canada" },
] as const;
