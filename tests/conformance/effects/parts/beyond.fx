// What ph3 compiles, and yet gives nothing to work with.
sampler image : register(s0);
textureCUBE sky;
samplerCUBE skySampler : register(s1) = sampler_state { Texture = <sky>; };
texture3D cloud;
sampler3D cloudSampler : register(s2) = sampler_state { Texture = <cloud>; };

struct Corner {
	float4 position : POSITION;
	float4 color : COLOR0;
	float2 uv : TEXCOORD0;
};

Corner Squash(Corner corner) {
	corner.position = float4(corner.position.xy / 200, 0.5, 1);
	corner.color = float4(0, 1, 0, 1);
	return corner;
}

float4 Swap(float4 color : COLOR0, float2 uv : TEXCOORD0) : COLOR0 { return (tex2D(image, uv) * color).bgra; }
float4 Sky(float2 uv : TEXCOORD0) : COLOR0 { return texCUBE(skySampler, float3(uv, 1)) + float4(uv.x, 0, 0, 0); }
float4 Cloud(float2 uv : TEXCOORD0) : COLOR0 { return tex3D(cloudSampler, float3(uv, 1)) + float4(0, uv.y, 0, 0); }

technique TecVertex { pass { VertexShader = compile vs_2_0 Squash(); PixelShader = compile ps_2_0 Swap(); } }
technique TecSky { pass { PixelShader = compile ps_2_0 Sky(); } }
technique TecCloud { pass { PixelShader = compile ps_2_0 Cloud(); } }
