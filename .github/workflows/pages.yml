name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  address:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.url }}
    steps:
      - id: pages
        run: |
          url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          echo "url=$url" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
        # The tests run even where Pages is not set up.
        continue-on-error: true

  test:
    needs: address
    uses: ./.github/workflows/test.yml
    with:
      site-url: ${{ needs.address.outputs.url }}

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          # A re-run keeps the earlier attempt's artifact, and two of one name cannot be deployed.
          name: github-pages-${{ github.run_attempt }}
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: github-pages-${{ github.run_attempt }}
